package cat.placa.http.problem;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure of a request into a {@link Problem}. */
@Singleton
class ProblemMapper {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class);

    private final Instance<Translation> translations;
    private final AllowedMethods allowedMethods;
    private final boolean redactsLog;

    ProblemMapper(
            Instance<Translation> translations,
            AllowedMethods allowedMethods,
            @ConfigProperty(name = "placa.redact-log", defaultValue = "false") boolean redactsLog) {
        this.translations = translations;
        this.allowedMethods = allowedMethods;
        this.redactsLog = redactsLog;
    }

    @ServerExceptionMapper
    Response map(Throwable failure, HttpServerRequest request) {
        if (!request.isEnded()) {
            // The rest of the body is dropped, so that a client that sends everything before it reads gets its answer.
            request.handler(null).resume();
        }
        // The framework wraps whatever is thrown while it reads a parameter.
        Throwable cause =
                failure instanceof WebApplicationException ? requireNonNullElse(failure.getCause(), failure) : failure;
        Optional<Refusal> refusal = cause instanceof Refusal own ? Optional.of(own) : translate(cause);
        if (refusal.isPresent()) {
            return refuse(refusal.get(), request);
        }
        if (failure instanceof WebApplicationException unrouted
                && unrouted.getResponse().getStatus() < 500) {
            return unrouted(unrouted.getResponse().getStatus(), request);
        }
        LOG.error("A request failed", redactsLog ? new RedactedException(failure) : failure);
        return Problem.of(500).response().build();
    }

    private Optional<Refusal> translate(Throwable failure) {
        return translations.stream()
                .flatMap(translation -> translation.refusalFor(failure).stream())
                .findFirst();
    }

    private static Response refuse(Refusal refusal, HttpServerRequest request) {
        Response.ResponseBuilder response = Problem.of(
                        refusal.reason().status, refusal.code(), String.valueOf(refusal.getMessage()))
                .at(request.path())
                .response();
        switch (refusal.reason()) {
            case UNKNOWN_CALLER -> response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            case TOO_OFTEN, UNAVAILABLE -> response.header(HttpHeaders.RETRY_AFTER, refusal.retrySeconds());
            default -> {}
        }
        return response.build();
    }

    private Response unrouted(int status, HttpServerRequest request) {
        Set<String> allowed = status == 404 || status == 405 ? allowedMethods.at(request.path()) : Set.of();
        return allowed.isEmpty() || allowed.contains(request.method().name())
                ? Problem.of(status).response().build()
                : Problem.of(405)
                        .response()
                        .header(HttpHeaders.ALLOW, String.join(", ", allowed))
                        .build();
    }
}
