package cat.placa.http.problem;

/** The error codes of every service. A constant's name is its code, so it never changes. */
public enum HttpErrorCode {
    BUSY,
    INTERNAL_ERROR,
    INVALID_FIELD,
    INVALID_JSON,
    INVALID_PARAMETER,
    MALFORMED_REQUEST,
    METHOD_NOT_ALLOWED,
    MISSING_FIELD,
    MISSING_PARAMETER,
    NOT_ACCEPTABLE,
    NOT_FOUND,
    REQUEST_TIMEOUT,
    TOO_LARGE,
    UNKNOWN_FIELD,
    UNKNOWN_PARAMETER,
    UNSUPPORTED_MEDIA_TYPE
}
