package cat.placa.http.client;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Keeps CORS from refusing the service's own page. Quarkus compares the page's origin with the request's scheme, host and
 * port, any of which a proxy may have changed. The browser knows better, and says so in a header that no script can set.
 */
@Singleton
class OwnOrigin {
    void install(
            @Observes Router router,
            @ConfigProperty(name = "quarkus.http.cors.enabled", defaultValue = "false") boolean cors) {
        if (cors) {
            router.route().order(Integer.MIN_VALUE).handler(exchange -> {
                if ("same-origin".equals(exchange.request().getHeader("Sec-Fetch-Site"))) {
                    exchange.request().headers().remove(HttpHeaders.ORIGIN);
                }
                exchange.next();
            });
        }
    }
}
