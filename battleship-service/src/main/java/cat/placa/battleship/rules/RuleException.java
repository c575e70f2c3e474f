package cat.placa.battleship.rules;

/** The rules forbid what was asked. The message says why, and what would be right. */
public final class RuleException extends RuntimeException {
    private final ErrorCode code;
    private final boolean conflict;

    private RuleException(ErrorCode code, String message, boolean conflict) {
        super(message, null, false, false);
        this.code = code;
        this.conflict = conflict;
    }

    /** Wrong whatever the state of play. */
    public static RuleException invalid(ErrorCode code, String message) {
        return new RuleException(code, message, false);
    }

    /** Wrong as things stand now. */
    public static RuleException conflict(ErrorCode code, String message) {
        return new RuleException(code, message, true);
    }

    public ErrorCode code() {
        return code;
    }

    public boolean isConflict() {
        return conflict;
    }
}
