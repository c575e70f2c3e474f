package cat.placa.chess.rules;

import org.jspecify.annotations.Nullable;

/**
 * The contents of a FEN, not yet validated as a playable position.
 *
 * @param castlingRooks the squares of the rooks that may castle
 * @param enPassant the square that a pawn has just crossed, as a set of one or none
 * @param variant null where neither the caller nor Shredder letters state it, so that the castling rights decide
 */
public record Setup(
        Board board,
        Color turn,
        long castlingRooks,
        long enPassant,
        int halfmoveClock,
        int moveNumber,
        @Nullable Variant variant) {

    private static final long STANDARD_KING_FILE = Bitboards.FILE_A << 4;

    /** This setup in a stated variant. Null leaves it as it is. */
    public Setup in(@Nullable Variant stated) {
        return stated == null
                ? this
                : new Setup(board, turn, castlingRooks, enPassant, halfmoveClock, moveNumber, stated);
    }

    boolean isChess960() {
        return variant == Variant.CHESS960 || (usableCastlingRooks() & ~standardCastlingRooks()) != 0;
    }

    /** The corners of each side whose king is on its usual square. */
    private long standardCastlingRooks() {
        long kings = STANDARD_KING_FILE
                & ((board.of(Color.WHITE, Role.KING) & Color.WHITE.rank(1))
                        | (board.of(Color.BLACK, Role.KING) & Color.BLACK.rank(1)));
        return (kings >>> 4) | (kings << 3);
    }

    /** The castling rooks that are really there, with their king on their rank, on squares that the variant allows. */
    long usableCastlingRooks() {
        long usable = 0;
        for (Color color : Color.values()) {
            if ((board.of(color, Role.KING) & color.rank(1)) != 0) {
                usable |= castlingRooks & board.of(color, Role.ROOK) & color.rank(1);
            }
        }
        return variant == Variant.STANDARD ? usable & standardCastlingRooks() : usable;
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
                    ErrorCode.PAWN_ON_BACK_RANK,
                    "There is a pawn on %s. Pawns stand only on ranks 2 to 7."
                            .formatted(Square.namesIn(strayPawns).get(0)));
        }
        long checkers = board.checkers(turn.opposite());
        if (checkers != 0) {
            throw new BadInputException(
                    ErrorCode.OPPOSITE_CHECK,
                    "%s is in check from %s, but it is %s's move. Change the side to move."
                            .formatted(turn.opposite(), String.join(" and ", Square.namesIn(checkers)), turn));
        }
        return this;
    }
}
