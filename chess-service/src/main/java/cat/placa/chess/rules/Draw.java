package cat.placa.chess.rules;

/** A ground on which a game is drawn, or on which a draw can be claimed. */
public enum Draw {
    INSUFFICIENT_MATERIAL,
    FIFTY_MOVES,
    SEVENTY_FIVE_MOVES,
    THREEFOLD,
    FIVEFOLD;

    boolean holds(Position position, int occurrences) {
        return switch (this) {
            case INSUFFICIENT_MATERIAL -> cannotMate(position.board());
            case FIFTY_MOVES -> position.halfmoveClock() >= 100;
            case SEVENTY_FIVE_MOVES -> position.halfmoveClock() >= 150;
            case THREEFOLD -> occurrences >= 3;
            case FIVEFOLD -> occurrences >= 5;
        };
    }

    /** Whether no sequence of moves can mate: there is at most a lone knight, or only bishops on one colour. */
    private static boolean cannotMate(Board board) {
        long pieces = board.occupied ^ board.kings;
        long light = pieces & Bitboards.LIGHT_SQUARES;
        boolean loneKnight = pieces == board.knights && !Bitboards.hasSeveral(pieces);
        return loneKnight || (pieces == board.of(Role.BISHOP) && (light == 0 || light == pieces));
    }
}
