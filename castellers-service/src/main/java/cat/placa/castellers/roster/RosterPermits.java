package cat.placa.castellers.roster;

import cat.placa.access.token.PathIds;
import cat.placa.castellers.Settings;
import cat.placa.http.client.Client;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.Exchange;
import cat.placa.http.flow.ResponseSender;
import cat.placa.http.flow.Spool;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.time.Duration;
import java.util.UUID;

/**
 * A request waits, with no thread, until there is memory for its colla's roster. Its permit ends when its response is in a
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

    private final ResponseSender responses;
    private final Duration timeout;
    private final long capacity;
    private final SharedPool memory;

    RosterPermits(ResponseSender responses, Settings settings) {
        this.responses = responses;
        this.timeout = settings.rosterQueueTimeout();
        this.capacity = settings.answerMemory().asLongValue();
        this.memory = new SharedPool(capacity, settings, "Too many requests are waiting for their turn. Try again.");
    }

    void acquire(ContainerRequestContext request) {
        UUID colla = collaOf(request);
        long bytes = Math.max(capacity / MOST_AT_ONCE, Math.min(memoryFor(colla), (long) (capacity * LARGEST_PART)));
        Exchange exchange = new Exchange(request);
        SharedPool.Permit permit = memory.permitFor(Client.of(exchange.routing(), colla));
        request.setProperty(PERMIT, permit);
        exchange.takeOrWait(permit, bytes, timeout);
    }

    /** A request that an earlier filter refused has no permit. */
    void release(ContainerRequestContext request, ContainerResponseContext response) {
        if (!(request.getProperty(PERMIT) instanceof SharedPool.Permit permit)) {
            return;
        }
        try {
            responses.send(request, response, collaOf(request));
        } catch (Refusal noRoom) {
            if (request.getMethod().equals(HttpMethod.GET)) {
                throw noRoom;
            }
            // The change has been committed, so its response must go. The permit lasts until it has.
            responses.sendFromMemory(request, response);
            return;
        }
        permit.close();
    }

    @Transactional
    long memoryFor(UUID colla) {
        return VersionRow.memoryOfLargest(colla);
    }

    private static UUID collaOf(ContainerRequestContext request) {
        return new PathIds(request.getUriInfo().getPathParameters()).get("id");
    }
}
