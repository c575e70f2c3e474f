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
        long movers = reaching(position, role, to) & board.of(us) & origins;
        for (long rest = movers; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            movers ^= (Attacks.between(to, Bitboards.first(rest)) & board.occupied) == 0 ? 0 : Long.lowestOneBit(rest);
        }
        if (movers == 0 || Bitboards.hasSeveral(movers) || Bitboards.contains(board.of(us), to)) {
            return NOT_FOUND;
        }
        int king = role == Role.KING ? to : board.king(us);
        long checkers = board.attackers(king, us.opposite(), (board.occupied ^ movers) | (1L << to)) & ~(1L << to);
        return checkers == 0 ? Move.plain(Bitboards.first(movers), to) : NOT_FOUND;
    }

    /** The pieces of a kind that could go to a square, if nothing were in the way. */
    private static long reaching(Position position, Role role, int to) {
        Board board = position.board();
        return switch (role) {
            case PAWN -> board.pawns & pawnOrigins(position, to);
            case KNIGHT -> board.knights & Attacks.knight(to);
            case BISHOP -> board.diagonals & ~board.straights & Attacks.bishopLines(to);
            case ROOK -> board.straights & ~board.diagonals & Attacks.rookLines(to);
            case QUEEN -> board.straights & board.diagonals & (Attacks.rookLines(to) | Attacks.bishopLines(to));
            case KING -> board.kings & Attacks.king(to);
        };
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
