package cat.placa.castellers.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkiverse.resteasy.problem.HttpProblem;

/** The one shape of every error: RFC 9457, with a stable {@code code}. */
public final class Problems {
    private static final int RETRY_SECONDS = 2;

    private Problems() {}

    public static HttpProblem of(int status, String code, String detail) {
        HttpProblem.Builder problem = builder(status, code, detail);
        return switch (status) {
            case 401 -> problem.withHeader("WWW-Authenticate", "Bearer").build();
            case 503 -> problem.withHeader("Retry-After", RETRY_SECONDS).build();
            default -> problem.build();
        };
    }

    public static HttpProblem rateLimited(String detail, int retrySeconds) {
        return builder(429, "rate-limited", detail)
                .withHeader("Retry-After", retrySeconds)
                .build();
    }

    private static HttpProblem.Builder builder(int status, String code, String detail) {
        return HttpProblem.builder()
                .withStatus(status)
                .withTitle(HttpResponseStatus.valueOf(status).reasonPhrase())
                .withDetail(detail)
                .with("code", code);
    }

    public static HttpProblem tooLarge(String what, long limit) {
        return of(413, "too-large", "%s is larger than the limit of %d bytes.".formatted(what, limit));
    }

    /** For what the framework refuses before any route runs, where only the status is known. */
    static HttpProblem standard(int status) {
        return switch (status) {
            case 404 -> of(status, "not-found", "No route has this path and method. /q/swagger-ui lists them.");
            case 405 ->
                of(
                        status,
                        "method-not-allowed",
                        "This route does not take that method. /q/swagger-ui lists those it takes.");
            case 406 ->
                of(status, "not-acceptable", "This route cannot answer in any type that the Accept header names.");
            case 414, 431 -> of(status, "too-large", "The address or the headers of this request are too long.");
            case 415 -> of(status, "unsupported-media-type", "The Content-Type header is not a media type.");
            default ->
                status < 500
                        ? of(
                                status,
                                "malformed-request",
                                "The address or a header is malformed. In an address, write % as %25.")
                        : of(
                                status,
                                "internal-error",
                                "The service failed through no fault of the request. Its log has the cause.");
        };
    }
}
