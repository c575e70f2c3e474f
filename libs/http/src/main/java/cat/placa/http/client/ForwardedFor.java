package cat.placa.http.client;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Finds who sent a request that came through a trusted proxy. Quarkus takes the first entry of {@code X-Forwarded-For},
 * which is the client's own word wherever a proxy appends.
 */
@Singleton
class ForwardedFor {
    private static final String SENDER = ForwardedFor.class.getName();

    static String senderOf(RoutingContext exchange) {
        return exchange.get(SENDER, exchange.request().remoteAddress().host());
    }

    void install(
            @Observes Router router,
            @ConfigProperty(name = "quarkus.http.proxy.proxy-address-forwarding") boolean behindProxy,
            @ConfigProperty(name = "quarkus.http.proxy.allow-forwarded") boolean proxyWritesOtherHeader,
            @ConfigProperty(name = "quarkus.http.proxy.trusted-proxies") Optional<List<String>> trusted) {
        if (behindProxy && !proxyWritesOtherHeader) {
            TrustedProxies proxies = new TrustedProxies(trusted.orElse(List.of()));
            router.route().order(Integer.MIN_VALUE).handler(exchange -> {
                List<String> lines = exchange.request().headers().getAll("X-Forwarded-For");
                if (!lines.isEmpty() && cameFromTrustedProxy(exchange.request())) {
                    exchange.put(SENDER, proxies.senderIn(String.join(",", lines)));
                }
                exchange.next();
            });
        }
    }

    private static boolean cameFromTrustedProxy(HttpServerRequest request) {
        // Quarkus writes its verdict, over any that the client sent, when it is first asked for the address.
        return request.remoteAddress() != null && Boolean.parseBoolean(request.getHeader("X-Forwarded-Trusted-Proxy"));
    }
}
