package cat.placa.http.parameter;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.arc.Unremovable;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.List;
import java.util.Locale;

/** Lets a route take {@code @Context Locale}: the language, of those that Plaça speaks, that the caller prefers. */
@Singleton
class Languages {
    private static final List<Locale> SPOKEN = List.of(Locale.ENGLISH, Locale.forLanguageTag("ca"));

    @jakarta.enterprise.inject.Produces
    @Unremovable
    Locale preferred(HttpServerRequest request) {
        String accepted = requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE), "en");
        try {
            return requireNonNullElse(Locale.lookup(Locale.LanguageRange.parse(accepted), SPOKEN), Locale.ENGLISH);
        } catch (IllegalArgumentException malformed) {
            return Locale.ENGLISH;
        }
    }
}
