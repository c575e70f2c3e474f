package cat.placa.chess.rules;

public enum Status {
    NORMAL,
    CHECK,
    CHECKMATE,
    STALEMATE;

    public static Status of(Position position) {
        boolean canMove = new MoveCounter().count(position) > 0;
        if (position.checkers() == 0) {
            return canMove ? NORMAL : STALEMATE;
        }
        return canMove ? CHECK : CHECKMATE;
    }
}
