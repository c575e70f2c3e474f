package cat.placa.castellers.ingest;

/** An event that can never be processed. The reason quotes nothing of the file. */
final class UnusableEvent extends RuntimeException {
    private final String code;

    UnusableEvent(String code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    String code() {
        return code;
    }
}
