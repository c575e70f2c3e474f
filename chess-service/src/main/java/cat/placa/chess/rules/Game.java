package cat.placa.chess.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves from a starting position. Most games of a file are asked only for their end, so the positions on the way are
 * made when they are wanted.
 */
public final class Game {
    private final List<Position> history = new ArrayList<>();
    private int[] moves = new int[128];
    private int plies;
    private Position current = new Position();
    private Position previous = new Position();

    public Game(Position start) {
        history.add(start);
        current.set(start);
    }

    public static Game of(Position start, List<Integer> moves) {
        Game game = new Game(start);
        moves.forEach(game::play);
        return game;
    }

    public void play(int move) {
        if (plies == moves.length) {
            moves = Arrays.copyOf(moves, 2 * plies);
        }
        moves[plies++] = move;
        Position next = previous.setAfter(current, move);
        previous = current;
        current = next;
    }

    /** The position now. The second move from here overwrites it: {@link #positionBefore} gives one to keep. */
    public Position position() {
        return current;
    }

    public int plies() {
        return plies;
    }

    /** Returns the move played at a ply, counted from 1. */
    public int move(int ply) {
        return moves[ply - 1];
    }

    /** One ply past the last gives the current position. */
    public Position positionBefore(int ply) {
        for (int known = history.size(); known < ply; known++) {
            history.add(history.get(known - 1).after(move(known)));
        }
        return history.get(ply - 1);
    }

    /** Each move, as a notation writes it from the position before. */
    public <T> List<T> written(BiFunction<Position, Integer, T> notation) {
        return IntStream.rangeClosed(1, plies)
                .mapToObj(ply -> notation.apply(positionBefore(ply), move(ply)))
                .toList();
    }

    /** The grounds for a draw in the current position. There are none after a checkmate, which takes precedence. */
    public List<Draw> draws() {
        int occurrences = occurrences();
        List<Draw> draws = Stream.of(Draw.values())
                .filter(draw -> draw.holds(current, occurrences))
                .toList();
        return !draws.isEmpty() && Status.of(current) == Status.CHECKMATE ? List.of() : draws;
    }

    /**
     * Counts how often the current position has occurred. None can repeat across a capture or a pawn move, and an
     * earlier position is made only if the moves since then have left the same squares occupied.
     */
    private int occurrences() {
        int count = 1;
        long changedSquares = 0;
        for (int ply = plies; ply > Math.max(0, plies - current.halfmoveClock()); ply--) {
            changedSquares ^= (1L << Move.from(move(ply))) ^ (1L << Move.to(move(ply)));
            if (changedSquares == 0 && positionBefore(ply).fingerprint() == current.fingerprint()) {
                count++;
            }
        }
        return count;
    }
}
