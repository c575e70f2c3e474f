package cat.placa.chess.rules;

/**
 * Finds a move by its piece and target, looking back from the target. This is the quick way to read a game: generating
 * the moves would look up each piece's attacks, in tables that are too large for the fastest caches.
 */
public final class OrdinaryMove {
    /** There is no such move, there are several, or it is castling, a promotion or en passant. */
    public static final int NOT_FOUND = -1;

    private OrdinaryMove() {}

    /** The only legal move by which a piece of this kind goes from one of {@code origins} to a square. */
    public static int find(Position position, Role role, long origins, int to) {
        Board board = position.board();
        Color us = position.turn();
        long pieces = board.of(us, role) & origins;
        if (Bitboards.contains(board.of(us), to)) {
            return NOT_FOUND;
        }
        long movers =
                pieces & (role == Role.PAWN ? pawnOrigins(position, to) : board.attackers(to, us, board.occupied));
        if (movers == 0 || Bitboards.hasSeveral(movers)) {
            return NOT_FOUND;
        }
        int king = role == Role.KING ? to : board.king(us);
        long checkers = board.attackers(king, us.opposite(), (board.occupied ^ movers) | (1L << to)) & ~(1L << to);
        return checkers == 0 ? Move.plain(Bitboards.first(movers), to) : NOT_FOUND;
    }

    private static long pawnOrigins(Position position, int to) {
        Color them = position.turn().opposite();
        long occupied = position.board().occupied;
        long target = (1L << to) & ~Bitboards.BACK_RANKS & ~position.enPassant();
        if ((target & occupied) != 0) {
            return Attacks.pawns(them, target);
        }
        long behind = Attacks.advance(them, target);
        return behind | Attacks.advance(them, behind & position.turn().rank(3) & ~occupied);
    }
}
