package cat.placa.castellers.planning.rules.castell;

import cat.placa.castellers.rules.ErrorCode;

/** A plan or a template cannot be understood. The message says why, and what would be right. */
public final class PlanException extends RuntimeException {
    private final ErrorCode code;

    public PlanException(ErrorCode code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    public ErrorCode code() {
        return code;
    }
}
