package cat.placa.chess.rules;

/**
 * Decides whether some previous move could have led to a position. In doubt it says yes, so that no real game gets a
 * warning.
 */
final class LastMove {
    private LastMove() {}

    /**
     * Whether a single move can explain every check on the king of {@code checked}. It is true if there is no check.
     */
    static boolean couldHaveGivenCheck(Board board, Color checked) {
        long checkers = board.checkers(checked);
        Color mover = checked.opposite();
        if ((checkers & board.pawns & mover.rank(2)) != 0 || Long.bitCount(checkers) > 2) {
            return false;
        }
        if (!Bitboards.hasSeveral(checkers)) {
            return true;
        }
        int one = Bitboards.first(checkers);
        int other = Bitboards.first(Bitboards.withoutFirst(checkers));
        long oneLine = Attacks.between(one, board.king(checked));
        long otherLine = Attacks.between(other, board.king(checked));
        return (origins(board, one) & otherLine) != 0
                || (origins(board, other) & oneLine) != 0
                || enPassantOpensBoth(board, mover, oneLine, otherLine);
    }

    /** The squares that the piece may have just left, including those of a pawn that promoted to it. */
    private static long origins(Board board, int square) {
        Piece piece = board.pieceAt(square);
        if (piece.role() == Role.PAWN) {
            return behind(piece.color(), 1L << square)
                    | Attacks.advance(
                            piece.color().opposite(),
                            Attacks.advance(
                                    piece.color().opposite(),
                                    (1L << square) & piece.color().rank(4)));
        }
        return Attacks.of(piece, square, board.occupied)
                | behind(piece.color(), (1L << square) & piece.color().rank(8));
    }

    private static boolean enPassantOpensBoth(Board board, Color mover, long oneLine, long otherLine) {
        return Square.allIn(board.of(mover, Role.PAWN) & mover.rank(6)).stream()
                .map(pawn -> behind(mover, pawn.bit()))
                .anyMatch(emptied -> (emptied & oneLine) != 0 && (emptied & otherLine) != 0);
    }

    private static long behind(Color color, long pawns) {
        return Attacks.advance(color.opposite(), pawns) | Attacks.pawns(color.opposite(), pawns);
    }
}
