package cat.placa.chess.rules;

/**
 * What a FEN claims, before anyone has asked whether it can be played.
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

    /** Refuses a setup from which no game could go on. */
    public Setup requirePlayable() {
        board.requireKing(Color.WHITE);
        board.requireKing(Color.BLACK);
        board.refuseExtraKings();
        long strayPawns = board.pawns & (Bitboards.RANK_1 | Bitboards.RANK_8);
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
