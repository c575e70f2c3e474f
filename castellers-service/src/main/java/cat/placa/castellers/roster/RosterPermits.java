package cat.placa.castellers.roster;

import cat.placa.castellers.Settings;
import cat.placa.http.flow.ResponseSender;
import cat.placa.http.client.Client;
import cat.placa.http.problem.Refusal;
import cat.placa.http.flow.RequestBodies;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.Spool;
import io.quarkus.arc.Unremovable;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;

/**
 * A request waits, with no thread, until there is memory for its colla's roster. Its permit ends when its answer is in a
 * {@link Spool}, so a slow reader holds up nobody.
 */
@ApplicationScoped
@Unremovable
class RosterPermits {
    /** However small the rosters. It leaves some of the database's 20 connections for everything else. */
    private static final int MOST_AT_ONCE = 16;

    /** So that small rosters still pass while two of the largest are in memory. */
    private static final double LARGEST_PART = 0.4;

    private static final String PERMIT = RosterPermits.class.getName();

    private final ResponseSender answers;
    private final Duration timeout;
    private final long capacity;
    private final SharedPool memory;

    RosterPermits(ResponseSender answers, Settings settings) {
        this.answers = answers;
        this.timeout = settings.rosterQueueTimeout();
        this.capacity = settings.answerMemory().asLongValue();
        this.memory = new SharedPool(capacity, settings, "Too many requests are waiting for their turn. Try again.");
    }

    void begin(ResteasyReactiveRequestContext request) {
        Optional<UUID> colla = collaOf(request);
        if (colla.isEmpty()) {
            return;
        }
        long bytes =
                Math.max(capacity / MOST_AT_ONCE, Math.min(memoryFor(colla.get()), (long) (capacity * LARGEST_PART)));
        RoutingContext exchange = request.serverRequest().unwrap(RoutingContext.class);
        SharedPool.Permit permit = memory.permitFor(Client.of(exchange, colla.get()));
        request.setProperty(PERMIT, permit);
        request.registerCompletionCallback(failure -> permit.close());
        if (permit.tryTake(bytes)) {
            return;
        }
        request.suspend();
        permit.takeWithin(bytes, timeout).subscribe().with(taken -> request.resume(), request::resume);
        RequestBodies.whenOver(exchange, permit::stopWaiting);
    }

    void finish(ResteasyReactiveRequestContext request, ContainerResponseContext answer) {
        try {
            answers.send(request, answer, collaOf(request).orElse(null));
        } catch (Refusal noRoom) {
            if (request.getMethod().equals(HttpMethod.GET)) {
                throw noRoom;
            }
            // The change has been committed, so its answer must go. The permit lasts until it has.
            answers.sendFromMemory(request, answer);
            return;
        }
        if (request.getProperty(PERMIT) instanceof SharedPool.Permit permit) {
            permit.close();
        }
    }

    @Transactional
    long memoryFor(UUID colla) {
        return VersionRow.memoryOfLargest(colla);
    }

    /** The route itself refuses a malformed id. */
    private static Optional<UUID> collaOf(ResteasyReactiveRequestContext request) {
        try {
            return Optional.ofNullable(request.getUriInfo().getPathParameters().getFirst("id"))
                    .map(UUID::fromString);
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }
}
