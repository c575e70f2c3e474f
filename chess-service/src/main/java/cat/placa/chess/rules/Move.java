package cat.placa.chess.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves packed into an {@code int}, so that generating them allocates nothing. Castling goes from the king to its rook. */
public final class Move {
    /** The null move of game annotations. No real move is 0, since that would go from a1 to a1. */
    public static final int PASS = 0;

    static final List<Role> PROMOTIONS = List.of(Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT);

    private static final int CASTLING = 1 << 12;
    private static final int EN_PASSANT = 1 << 13;
    private static final int PROMOTION = 1 << 14;
    private static final int PROMOTION_SHIFT = 15;

    private Move() {}

    static int plain(int from, int to) {
        return from | (to << 6);
    }

    static int castling(int king, int rook) {
        return plain(king, rook) | CASTLING;
    }

    static int enPassant(int from, int to) {
        return plain(from, to) | EN_PASSANT;
    }

    /** {@code choice} is an index into {@link #PROMOTIONS}. */
    static int promotion(int from, int to, int choice) {
        return plain(from, to) | PROMOTION | (choice << PROMOTION_SHIFT);
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return (move >> 6) & 63;
    }

    /** Where the moving piece ends, which for castling is not {@link #to}. */
    public static int landing(int move) {
        return isCastling(move) ? onRankOf(move, isKingside(move) ? 6 : 2) : to(move);
    }

    /** Where the rook of a castling move ends. */
    static int rookLanding(int move) {
        return onRankOf(move, isKingside(move) ? 5 : 3);
    }

    public static boolean isKingside(int move) {
        return to(move) > from(move);
    }

    /** Whether it does nothing but take one piece from a square to another. */
    static boolean isPlain(int move) {
        return move < CASTLING;
    }

    public static boolean isCastling(int move) {
        return (move & CASTLING) != 0;
    }

    static boolean isEnPassant(int move) {
        return (move & EN_PASSANT) != 0;
    }

    public static @Nullable Role promotedTo(int move) {
        return (move & PROMOTION) == 0 ? null : PROMOTIONS.get(move >> PROMOTION_SHIFT);
    }

    private static int onRankOf(int move, int file) {
        return (from(move) & ~7) | file;
    }
}
