package cat.placa.castellers.upload;

/** An event that can never be processed. The reason quotes nothing of the file. */
public final class UnusableEvent extends RuntimeException {
    private final String code;

    public UnusableEvent(String code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    public String code() {
        return code;
    }
}
