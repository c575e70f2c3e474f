package cat.placa.http.problem;

import org.jspecify.annotations.Nullable;

/** A request that is not carried out. The message is for the caller: it says why, and what would be right. */
public final class Refusal extends RuntimeException {
    private static final int USUAL_RETRY_SECONDS = 2;

    /** Each reason has its HTTP status, so that whoever refuses need not know it. */
    public enum Reason {
        INVALID(400),
        UNKNOWN_CALLER(401),
        FORBIDDEN(403),
        NOT_FOUND(404),
        TOO_SLOW(408),
        CONFLICT(409),
        STALE(412),
        TOO_LARGE(413),
        KEY_REUSED(422),
        TOO_OFTEN(429),
        UNAVAILABLE(503);

        final int status;

        Reason(int status) {
            this.status = status;
        }
    }

    private final Reason reason;
    private final String code;
    private final int retrySeconds;

    /** {@code code} is of an enum whose name ends in ErrorCode, all of which the OpenAPI document lists. */
    public Refusal(Reason reason, Enum<?> code, @Nullable String message) {
        this(reason, code, message, USUAL_RETRY_SECONDS);
    }

    public Refusal(Reason reason, Enum<?> code, @Nullable String message, int retrySeconds) {
        super(message, null, false, false);
        this.reason = reason;
        this.code = Problem.spell(code);
        this.retrySeconds = retrySeconds;
    }

    public static Refusal invalid(Enum<?> code, @Nullable String message) {
        return new Refusal(Reason.INVALID, code, message);
    }

    public static Refusal unknownCaller(Enum<?> code, String message) {
        return new Refusal(Reason.UNKNOWN_CALLER, code, message);
    }

    public static Refusal notFound(Enum<?> code, String message) {
        return new Refusal(Reason.NOT_FOUND, code, message);
    }

    public static Refusal conflict(Enum<?> code, @Nullable String message) {
        return new Refusal(Reason.CONFLICT, code, message);
    }

    public static Refusal busy(String message) {
        return new Refusal(Reason.UNAVAILABLE, HttpErrorCode.BUSY, message);
    }

    public static Refusal tooLarge(String what, long limit) {
        return new Refusal(
                Reason.TOO_LARGE,
                HttpErrorCode.TOO_LARGE,
                "%s is larger than the limit of %d bytes.".formatted(what, limit));
    }

    Reason reason() {
        return reason;
    }

    String code() {
        return code;
    }

    int retrySeconds() {
        return retrySeconds;
    }
}
