package cat.placa.http.flow;

import cat.placa.http.client.SharedPool;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** What a filter can do with its request beyond Jakarta REST, such as letting it wait without a thread. */
public final class Exchange {
    final ResteasyReactiveRequestContext request;

    public Exchange(ContainerRequestContext filtered) {
        // A @ServerRequestFilter method is given a wrapper that does not lead back to its request.
        this.request = filtered instanceof ResteasyReactiveContainerRequestContext own
                ? (ResteasyReactiveRequestContext) own.getServerRequestContext()
                : CurrentRequestManager.get();
    }

    public RoutingContext routing() {
        return request.serverRequest().unwrap(RoutingContext.class);
    }

    public void suspend() {
        request.suspend();
    }

    public void resume() {
        request.resume();
    }

    public void resumeOn(Executor executor) {
        request.resume(executor);
    }

    /** The request keeps its route, which the response filters may read. */
    public void fail(Throwable failure) {
        request.resume(failure, true);
    }

    /** Runs once the route and its filters are done, even if the client has left before. */
    public void onCompletion(Runnable action) {
        request.registerCompletionCallback(failure -> action.run());
    }

    /** Suspends the request, with no thread, until that much is taken. The permit ends with the request at the latest. */
    public void takeOrWait(SharedPool.Permit permit, long amount, Duration timeout) {
        onCompletion(permit::close);
        if (permit.tryTake(amount)) {
            return;
        }
        suspend();
        permit.takeWithin(amount, timeout).subscribe().with(taken -> resume(), this::fail);
        RequestBodies.whenOver(routing(), permit::stopWaiting);
    }
}
