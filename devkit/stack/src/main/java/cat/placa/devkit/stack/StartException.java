package cat.placa.devkit.stack;

/** Something did not start, for a reason that fits on one line. */
public final class StartException extends RuntimeException {
    public StartException(String reason) {
        super(reason);
    }

    public StartException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
