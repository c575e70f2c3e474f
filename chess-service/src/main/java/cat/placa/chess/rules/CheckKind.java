package cat.placa.chess.rules;

import org.jspecify.annotations.Nullable;

public enum CheckKind {
    DIRECT,
    DISCOVERED,
    DOUBLE;

    /** The check that {@code move} gave, if any. The rook's check in castling is direct. */
    public static @Nullable CheckKind of(int move, Position after) {
        long checkers = after.checkers();
        if (checkers == 0) {
            return null;
        }
        if (Bitboards.hasSeveral(checkers)) {
            return DOUBLE;
        }
        return Bitboards.first(checkers) == (Move.isCastling(move) ? Move.rookLanding(move) : Move.to(move))
                ? DIRECT
                : DISCOVERED;
    }
}
