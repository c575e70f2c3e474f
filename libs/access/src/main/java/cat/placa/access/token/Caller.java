package cat.placa.access.token;

import static java.util.Objects.requireNonNull;

import cat.placa.access.AccessErrorCode;
import cat.placa.http.client.Client;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Optional;

/** What the current request says about who sent it. */
@Singleton
@Unremovable
public class Caller {
    private static final String BEARER = "Bearer ";
    private static final String GRANT = Caller.class.getName() + ".grant";
    public static final int LONG_KEY_LENGTH = 16;
    public static final int MAX_KEY_LENGTH = 255;

    private final RoutingContext exchange;

    Caller(RoutingContext exchange) {
        this.exchange = exchange;
    }

    /** Refuses a request that has none. */
    public Token token() {
        return new Token(secret().orElseThrow(() -> Refusal.unknownCaller(
                AccessErrorCode.MISSING_TOKEN, "Send the token in the header 'Authorization: Bearer <token>'.")));
    }

    /** Makes the check, and keeps it with its result. */
    public void authorize(Authorization authorization) {
        exchange.put(Authorization.class.getName(), authorization);
        exchange.put(GRANT, authorization.check().get());
    }

    public Authorization authorization() {
        return requireNonNull(exchange.get(Authorization.class.getName()), "The route is public");
    }

    /** What the route's {@link Guard} found that the token opens. */
    public <T> T grant(Class<T> type) {
        return type.cast(requireNonNull(exchange.get(GRANT), "No guard has admitted the request"));
    }

    /** The address, with the token if there is one. */
    public Client client() {
        return Client.of(exchange, secret().orElse(null));
    }

    private Optional<String> secret() {
        return Optional.ofNullable(exchange.request().getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()).strip());
    }

    public String address() {
        return Client.of(exchange).address();
    }

    public Optional<String> idempotencyKey(int minLength) {
        String key = exchange.request().getHeader("Idempotency-Key");
        if (key != null && (key.strip().length() < minLength || key.length() > MAX_KEY_LENGTH)) {
            throw Refusal.invalid(
                    AccessErrorCode.INVALID_IDEMPOTENCY_KEY,
                    "'Idempotency-Key' must have %d to %d characters on this route, such as a random UUID."
                            .formatted(minLength, MAX_KEY_LENGTH));
        }
        return Optional.ofNullable(key);
    }

    public String route() {
        return exchange.request().method() + " " + exchange.request().path();
    }
}
