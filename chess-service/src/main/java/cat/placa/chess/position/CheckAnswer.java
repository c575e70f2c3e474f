package cat.placa.chess.position;

import cat.placa.chess.rules.Warning;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Who checks a king. */
public record CheckAnswer(
        @Schema(description = "The first of the checkers, or ** when there is none", examples = "c3")
        String square,

        @Schema(description = "The squares of all the checking pieces, sorted as text")
        List<String> checkers,

        @Schema(description = "Only where a FEN's KQkq letters were taken for Chess960")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<Warning> warnings) {

    static CheckAnswer of(List<String> checkers) {
        return of(checkers, List.of());
    }

    static CheckAnswer of(List<String> checkers, List<Warning> warnings) {
        return new CheckAnswer(
                checkers.isEmpty() ? "**" : checkers.get(0), checkers, warnings.isEmpty() ? null : warnings);
    }
}
