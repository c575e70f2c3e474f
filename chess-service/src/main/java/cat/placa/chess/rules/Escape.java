package cat.placa.chess.rules;

import org.jspecify.annotations.Nullable;

/** How a move answers a check. */
public enum Escape {
    CAPTURE,
    BLOCK,
    FLEE;

    /** Null when there is no check. A king that takes its checker captures; one that takes anything else flees. */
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
