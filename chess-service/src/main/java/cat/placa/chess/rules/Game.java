package cat.placa.chess.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Moves from a starting position. */
public final class Game {
    private final List<Position> positions = new ArrayList<>(128);
    private int[] moves = new int[128];
    private Position current;

    public Game(Position start) {
        current = start;
        positions.add(start);
    }

    public void play(int move) {
        if (plies() == moves.length) {
            moves = Arrays.copyOf(moves, 2 * moves.length);
        }
        moves[plies()] = move;
        current = current.after(move);
        positions.add(current);
    }

    public Position position() {
        return current;
    }

    public int plies() {
        return positions.size() - 1;
    }

    /** Returns the move played at a ply, counted from 1. */
    public int move(int ply) {
        return moves[ply - 1];
    }

    /** One ply past the last gives the current position. */
    public Position positionBefore(int ply) {
        return positions.get(ply - 1);
    }

    /** The grounds for a draw in the current position. There are none after a checkmate, which takes precedence. */
    public List<Draw> draws() {
        int occurrences = occurrences();
        List<Draw> draws = Stream.of(Draw.values())
                .filter(draw -> draw.holds(current, occurrences))
                .toList();
        return !draws.isEmpty() && Status.of(current) == Status.CHECKMATE ? List.of() : draws;
    }

    /** Counts how often the current position has occurred. None can repeat across a capture or a pawn move. */
    private int occurrences() {
        long fingerprint = current.fingerprint();
        int count = 0;
        for (int past = plies(); past >= Math.max(0, plies() - current.halfmoveClock()); past -= 2) {
            count += positions.get(past).fingerprint() == fingerprint ? 1 : 0;
        }
        return count;
    }
}
