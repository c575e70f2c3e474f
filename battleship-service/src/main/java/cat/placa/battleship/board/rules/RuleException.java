package cat.placa.battleship.board.rules;

/** The rules forbid what was asked. The message says why, and what would be right. */
public final class RuleException extends RuntimeException {
    private final String code;
    private final boolean conflict;

    private RuleException(String code, String message, boolean conflict) {
        super(message, null, false, false);
        this.code = code;
        this.conflict = conflict;
    }

    /** Wrong whatever the state of play. */
    public static RuleException invalid(String code, String message) {
        return new RuleException(code, message, false);
    }

    /** Wrong as things stand now. */
    public static RuleException conflict(String code, String message) {
        return new RuleException(code, message, true);
    }

    /** A name for the kind of mistake, which never changes. */
    public String code() {
        return code;
    }

    public boolean isConflict() {
        return conflict;
    }
}
