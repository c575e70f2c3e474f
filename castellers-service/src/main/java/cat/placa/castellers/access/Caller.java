package cat.placa.castellers.access;

import cat.placa.castellers.http.Problems;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;

/** What a request's headers say about who sent it. */
public final class Caller {
    private static final String BEARER = "Bearer ";
    private static final int MAX_KEY_LENGTH = 255;

    private final HttpServerRequest request;

    public Caller(HttpServerRequest request) {
        this.request = request;
    }

    public Token token() {
        String header = request.getHeader("Authorization");
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Problems.of(401, "missing-token", "Send the token in the header 'Authorization: Bearer <token>'.");
        }
        return new Token(header.substring(BEARER.length()).strip());
    }

    /** Behind a proxy this is the proxy's, unless Quarkus is told to trust its forwarding headers. */
    public String address() {
        return request.remoteAddress().host();
    }

    Optional<String> idempotencyKey() {
        String key = request.getHeader("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > MAX_KEY_LENGTH)) {
            throw Problems.of(
                    400,
                    "invalid-idempotency-key",
                    "'Idempotency-Key' must have 1 to %d characters, such as a UUID.".formatted(MAX_KEY_LENGTH));
        }
        return Optional.ofNullable(key);
    }

    String route() {
        return request.method() + " " + request.path();
    }
}
