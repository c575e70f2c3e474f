package cat.placa.chess.search;

import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.SanWriter;
import cat.placa.chess.rules.notation.Uci;
import cat.placa.chess.search.rules.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record MateFindings(
        @Schema(description = "mate and none are proofs; unknown means that the budget ran out")
        Verdict.Result result,

        @Schema(description = "The shortest mate, in moves", examples = "2") @Nullable
        Integer in,

        @Schema(description = "Every first move that mates that fast")
        List<String> keys,

        List<String> keysSan,

        @Schema(description = "To the mate, against the longest defence. With mateWithin, one line of that proof")
        List<String> line,

        List<String> lineSan,

        @Schema(description = "It is proved that there is no mate in this many moves or fewer")
        int noMateWithin,

        @Schema(
                description = "With unknown: it is proved that there is a mate in this many moves or fewer",
                examples = "9")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Integer mateWithin) {

    public static MateFindings of(Position start, Verdict verdict, Language language) {
        SanWriter san = new SanWriter(language);
        List<Integer> keys = verdict.keys().stream()
                .sorted(Comparator.comparing(key -> Uci.write(start, key)))
                .toList();
        Game line = Game.of(start, verdict.line());
        return new MateFindings(
                verdict.result(),
                verdict.mateIn(),
                keys.stream().map(key -> Uci.write(start, key)).toList(),
                keys.stream().map(key -> san.write(start, key)).toList(),
                line.written(Uci::write),
                line.written(san::write),
                verdict.noMateWithin(),
                verdict.mateWithin());
    }
}
