package cat.placa.chess.rules;

/**
 * The contents of a FEN, not yet validated as a playable position.
 *
 * @param castlingRooks the squares of the rooks that may castle
 * @param enPassant the square that a pawn has just crossed, as a set of one or none
 * @param chess960 whether the castling rights were written in a way that only Chess960 uses
 */
public record Setup(
        Board board,
        Color turn,
        long castlingRooks,
        long enPassant,
        int halfmoveClock,
        int moveNumber,
        boolean chess960) {

    public Setup asChess960() {
        return new Setup(board, turn, castlingRooks, enPassant, halfmoveClock, moveNumber, true);
    }

    /** The castling rooks that are really there, with their king on their rank. */
    long usableCastlingRooks() {
        long usable = 0;
        for (Color color : Color.values()) {
            if ((board.of(color, Role.KING) & color.rank(1)) != 0) {
                usable |= castlingRooks & board.of(color, Role.ROOK) & color.rank(1);
            }
        }
        return usable;
    }

    /** Whether a pawn stands beyond the en passant square, with nothing on the squares that it came through. */
    boolean hasPawnForEnPassant() {
        long pawn = Attacks.advance(turn.opposite(), enPassant & turn.rank(6)) & board.of(turn.opposite(), Role.PAWN);
        return pawn != 0 && ((enPassant | Attacks.advance(turn, enPassant)) & board.occupied) == 0;
    }

    /** Refuses a setup from which no game could go on. */
    public Setup requirePlayable() {
        board.requireKing(Color.WHITE);
        board.requireKing(Color.BLACK);
        board.refuseExtraKings();
        long strayPawns = board.pawns & Bitboards.BACK_RANKS;
        if (strayPawns != 0) {
            throw new BadInputException(
                    "pawn-on-back-rank",
                    "There is a pawn on %s. Pawns stand only on ranks 2 to 7."
                            .formatted(Square.namesIn(strayPawns).get(0)));
        }
        long checkers = board.checkers(turn.opposite());
        if (checkers != 0) {
            throw new BadInputException(
                    "opposite-check",
                    "%s is in check from %s, but it is %s's move. Change the side to move."
                            .formatted(turn.opposite(), String.join(" and ", Square.namesIn(checkers)), turn));
        }
        return this;
    }
}
