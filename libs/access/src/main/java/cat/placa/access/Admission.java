package cat.placa.access;

import cat.placa.http.HttpSettings;
import cat.placa.http.RequestBodies;
import cat.placa.http.SharedPool;
import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Lets requests at the workers and the database a few at a time, so that one client's burst queues behind itself and not
 * in front of everyone else.
 */
@ApplicationScoped
public class Admission {
    /** A request that takes longer is mostly waiting, for its body or an outcome, and another pool counts it. */
    private static final long LONGEST_TURN_MILLIS = 1000;

    private final SharedPool turns;
    private final Duration patience;

    Admission(AccessSettings settings, HttpSettings shares) {
        this.turns = new SharedPool(settings.requestsAtOnce(), shares, "Too many requests at once. Try again.");
        this.patience = settings.requestPatience();
    }

    @ServerRequestFilter(preMatching = true)
    public void admit(ResteasyReactiveContainerRequestContext request, RoutingContext exchange) {
        SharedPool.Place turn = turns.placeFor(new Caller(exchange.request()).client());
        if (turn.tryTake(1)) {
            endInTime(turn, exchange);
            return;
        }
        Context own = exchange.vertx().getOrCreateContext();
        request.suspend();
        turn.takeWithin(1, patience)
                .emitOn(next -> own.runOnContext(ready -> next.run()))
                .invoke(() -> endInTime(turn, exchange))
                .subscribe()
                .with(taken -> request.resume(), request::resume);
        RequestBodies.whenOver(exchange, turn::stopWaiting);
    }

    private static void endInTime(SharedPool.Place turn, RoutingContext exchange) {
        long timer = exchange.vertx().setTimer(LONGEST_TURN_MILLIS, late -> turn.close());
        exchange.addHeadersEndHandler(answered -> {
            exchange.vertx().cancelTimer(timer);
            turn.close();
        });
    }
}
