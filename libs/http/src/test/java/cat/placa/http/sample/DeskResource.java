package cat.placa.http.sample;

import cat.placa.http.client.Client;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.Exchange;
import jakarta.ws.rs.NameBinding;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** A route with a queue that never moves, and a response filter that reads the path. */
@Path("/api/desks/{desk}")
public class DeskResource {
    @NameBinding
    @Retention(RetentionPolicy.RUNTIME)
    @interface Queued {}

    @POST
    @Queued
    public void sit(String desk) {}

    static class Queue {
        private final SharedPool seats = new SharedPool(0, 0, 0, "No seat.");

        @Queued
        @ServerRequestFilter(priority = Priorities.USER)
        public void join(ContainerRequestContext request) {
            Exchange exchange = new Exchange(request);
            exchange.takeOrWait(seats.permitFor(Client.of(exchange.routing(), null)), 1, Duration.ofMillis(50));
        }

        @Queued
        @ServerResponseFilter
        public void nameTheDesk(ContainerRequestContext request, ContainerResponseContext response) {
            response.getHeaders()
                    .add("Desk", request.getUriInfo().getPathParameters().getFirst("desk"));
        }
    }
}
