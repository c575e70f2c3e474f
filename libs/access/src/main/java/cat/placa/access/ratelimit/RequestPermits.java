package cat.placa.access.ratelimit;

import cat.placa.access.AccessSettings;
import cat.placa.access.token.Caller;
import cat.placa.http.HttpSettings;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.Exchange;
import cat.placa.http.flow.RequestBodies;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/**
 * Lets requests at the processors and the database a few at a time, so that one client's burst queues behind itself and
 * not in front of everyone else. A request takes its permit once its JSON body has arrived. It gives it back when the
 * response is ready, or when it lets go of its thread: to receive a file, to wait in another pool, or to become a stream.
 */
@ApplicationScoped
public class RequestPermits {
    private static final String PERMIT = RequestPermits.class.getName();

    private final SharedPool permits;
    private final Duration timeout;
    private final Caller caller;

    RequestPermits(AccessSettings settings, HttpSettings shares, Caller caller) {
        this.permits = new SharedPool(settings.requestsAtOnce(), shares, "Too many requests at once. Try again.");
        this.timeout = settings.requestQueueTimeout();
        this.caller = caller;
    }

    @ServerRequestFilter
    public void acquire(ContainerRequestContext filtered, RoutingContext exchange) {
        Exchange request = new Exchange(filtered);
        SharedPool.Permit permit = permits.permitFor(caller.client());
        filtered.setProperty(PERMIT, permit);
        request.suspend();
        if (permit.tryTake(1)) {
            request.resumeOn(holding(permit, Runnable::run));
            return;
        }
        permit.takeWithin(1, timeout)
                .subscribe()
                .with(taken -> request.resumeOn(holding(permit, workers())), request::fail);
        RequestBodies.whenOver(exchange, permit::stopWaiting);
    }

    /** Before the response is written, so that a client that does not read holds no permit. */
    @ServerResponseFilter
    public void release(ContainerRequestContext request) {
        if (request.getProperty(PERMIT) instanceof SharedPool.Permit permit) {
            permit.close();
        }
    }

    /** Runs the request on {@code first} until it lets go of the thread. What it does after that needs no permit. */
    private static Executor holding(SharedPool.Permit permit, Executor first) {
        AtomicBoolean hasBegun = new AtomicBoolean();
        return request -> (hasBegun.getAndSet(true) ? workers() : first).execute(() -> {
            try (permit) {
                request.run();
            }
        });
    }

    private static Executor workers() {
        return Infrastructure.getDefaultWorkerPool();
    }
}
