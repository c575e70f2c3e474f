package cat.placa.castellers.planning.rules.castell;

/** A plan or a template cannot be understood. The message says why, and what would be right. */
public final class PlanException extends RuntimeException {
    private final String code;

    public PlanException(String code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    public String code() {
        return code;
    }
}
