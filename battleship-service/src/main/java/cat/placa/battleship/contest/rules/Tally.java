package cat.placa.battleship.contest.rules;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the standings need to know of an attempt.
 *
 * @param shotsToSink for each fleet, the shots that sank it, or {@link #AFLOAT}
 */
public record Tally(
        List<Integer> shotsToSink, int faults, @Nullable Fault lastFault) {
    static final int AFLOAT = 0;

    public static Tally blank(int fleets) {
        return new Tally(Collections.nCopies(fleets, AFLOAT), 0, null);
    }

    public int sunk() {
        return shotsToSink.size() - Collections.frequency(shotsToSink, AFLOAT);
    }

    /** A fleet that is still afloat scores the number of the board's cells, so giving up never pays. */
    public Scores scores(int size) {
        return new Scores(shotsToSink.stream()
                .map(shots -> shots == AFLOAT ? size * size : shots)
                .toList());
    }
}
