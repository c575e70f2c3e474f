package cat.placa.access;

/** The error codes of the services that have tokens and a database. A constant's name is its code, so it never changes. */
public enum AccessErrorCode {
    DATABASE_UNAVAILABLE,
    IDEMPOTENCY_KEY_REUSED,
    INVALID_IDEMPOTENCY_KEY,
    MISSING_TOKEN,
    RATE_LIMITED,
    WRONG_TOKEN
}
