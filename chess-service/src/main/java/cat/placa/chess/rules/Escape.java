package cat.placa.chess.rules;

import org.jspecify.annotations.Nullable;

/** How a move answers a check. */
public enum Escape {
    CAPTURE,
    BLOCK,
    FLEE;

    /** Returns null when there is no check. A king's move is a capture only if it takes the checking piece. */
    public static @Nullable Escape of(Position before, int move) {
        long checkers = before.checkers();
        if (checkers == 0) {
            return null;
        }
        int taken = Move.isEnPassant(move) ? Move.to(move) - before.turn().forward() : Move.to(move);
        if (Bitboards.contains(checkers, taken)) {
            return CAPTURE;
        }
        return Move.from(move) == before.board().king(before.turn()) ? FLEE : BLOCK;
    }
}
