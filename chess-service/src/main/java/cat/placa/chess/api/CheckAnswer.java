package cat.placa.chess.api;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Who checks a king. */
public record CheckAnswer(
        @Schema(description = "The first of the checkers, or ** when there is none", examples = "c3")
        String square,

        @Schema(description = "The squares of all the checking pieces, sorted as text")
        List<String> checkers) {

    static CheckAnswer of(List<String> checkers) {
        return new CheckAnswer(checkers.isEmpty() ? "**" : checkers.get(0), checkers);
    }
}
