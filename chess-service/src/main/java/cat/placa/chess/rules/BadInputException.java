package cat.placa.chess.rules;

/** The caller sent an invalid position, move or game. The message says why, and what would be right. */
public final class BadInputException extends RuntimeException {
    private final ErrorCode code;

    public BadInputException(ErrorCode code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    /** A name for the kind of mistake, which never changes. */
    public ErrorCode code() {
        return code;
    }
}
