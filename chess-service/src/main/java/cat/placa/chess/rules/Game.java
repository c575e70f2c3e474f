package cat.placa.chess.rules;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A position, with as much of its past as repetitions need. */
public final class Game {
    private Position current;
    private long[] repeatable = new long[32];
    private int repeatableCount;

    public Game(Position start) {
        current = start;
        remember();
    }

    public Position position() {
        return current;
    }

    public void play(int move) {
        current = current.after(move);
        remember();
    }

    /** A mate ends the game before any of them counts. */
    public List<Draw> draws() {
        int occurrences = occurrences();
        List<Draw> draws = Stream.of(Draw.values())
                .filter(draw -> draw.holds(current, occurrences))
                .toList();
        return !draws.isEmpty() && Status.of(current) == Status.CHECKMATE ? List.of() : draws;
    }

    private int occurrences() {
        return (int) Arrays.stream(repeatable, 0, repeatableCount)
                .filter(past -> past == repeatable[repeatableCount - 1])
                .count();
    }

    private void remember() {
        if (current.halfmoveClock() == 0) {
            repeatableCount = 0;
        } else if (repeatableCount == repeatable.length) {
            repeatable = Arrays.copyOf(repeatable, 2 * repeatableCount);
        }
        repeatable[repeatableCount++] = current.fingerprint();
    }
}
