package cat.placa.chess.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mate search proved.
 *
 * @param noMateWithin there is no mate in this many moves or fewer
 * @param keys every first move that mates soonest
 * @param line from the first key to the mate, against the longest defence
 */
public record Verdict(Result result, int noMateWithin, List<Integer> keys, List<Integer> line) {
    public enum Result {
        MATE,
        NONE,
        UNKNOWN
    }

    public @Nullable Integer mateIn() {
        return result == Result.MATE ? noMateWithin + 1 : null;
    }
}
