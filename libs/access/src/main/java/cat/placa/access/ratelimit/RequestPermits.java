package cat.placa.access.ratelimit;

import cat.placa.access.AccessSettings;
import cat.placa.access.token.Caller;

import cat.placa.http.HttpSettings;
import cat.placa.http.flow.RequestBodies;
import cat.placa.http.client.SharedPool;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Lets requests at the processors and the database a few at a time, so that one client's burst queues behind itself and
 * not in front of everyone else. A turn begins once the JSON body has arrived. It ends when the answer is ready, or when
 * the request lets go of its thread: to receive a file, to wait in another pool, or to become a long poll or a stream.
 */
@ApplicationScoped
public class RequestPermits {
    private static final String TURN = RequestPermits.class.getName();

    private final SharedPool turns;
    private final Duration patience;
    private final Caller caller;

    RequestPermits(AccessSettings settings, HttpSettings shares, Caller caller) {
        this.turns = new SharedPool(settings.requestsAtOnce(), shares, "Too many requests at once. Try again.");
        this.patience = settings.requestPatience();
        this.caller = caller;
    }

    @ServerRequestFilter
    public void beginTurn(ResteasyReactiveContainerRequestContext filtered, RoutingContext exchange) {
        var request = (ResteasyReactiveRequestContext) filtered.getServerRequestContext();
        SharedPool.Place turn = turns.placeFor(caller.client());
        request.setProperty(TURN, turn);
        request.suspend();
        if (turn.tryTake(1)) {
            request.resume(holding(turn, Runnable::run));
            return;
        }
        turn.takeWithin(1, patience)
                .subscribe()
                .with(taken -> request.resume(holding(turn, workers())), request::resume);
        RequestBodies.whenOver(exchange, turn::stopWaiting);
    }

    /** Before the answer is written, so that a client that does not read holds no turn. */
    @ServerResponseFilter
    public void endTurn(ContainerRequestContext request) {
        if (request.getProperty(TURN) instanceof SharedPool.Place turn) {
            turn.close();
        }
    }

    /** Runs the request on {@code first} until it lets go of the thread. What it does after that needs no turn. */
    private static Executor holding(SharedPool.Place turn, Executor first) {
        AtomicBoolean hasBegun = new AtomicBoolean();
        return request -> (hasBegun.getAndSet(true) ? workers() : first).execute(() -> {
            try (turn) {
                request.run();
            }
        });
    }

    private static Executor workers() {
        return Infrastructure.getDefaultWorkerPool();
    }
}
