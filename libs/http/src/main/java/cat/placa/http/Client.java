package cat.placa.http;

import io.vertx.ext.web.RoutingContext;
import org.jspecify.annotations.Nullable;

/**
 * Whom a {@link SharedPool} counts against. Behind a proxy the address is the proxy's, unless Quarkus is told to trust its
 * forwarding headers.
 *
 * @param account a token, or what the tokens open, which tells apart those who share an address
 */
public record Client(String address, @Nullable Object account) {
    public static Client of(RoutingContext exchange) {
        return of(exchange, null);
    }

    public static Client of(RoutingContext exchange, @Nullable Object account) {
        return new Client(exchange.request().remoteAddress().host(), account);
    }
}
