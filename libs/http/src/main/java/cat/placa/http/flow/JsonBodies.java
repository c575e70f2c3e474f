package cat.placa.http.flow;

import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestFilter;

/**
 * Receives each request's body before its route runs, within the limit for JSON. That holds whatever parameters the route
 * has, unless it {@link ReceivesFile}.
 */
@Provider
public class JsonBodies implements DynamicFeature {
    /** Providers are made before the runtime settings exist. */
    private final Instance<RequestBodies> bodies;

    JsonBodies(Instance<RequestBodies> bodies) {
        this.bodies = bodies;
    }

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        if (!route.getResourceMethod().isAnnotationPresent(ReceivesFile.class)) {
            // Ahead of the filters that hand out permits, so that a stalled body holds none.
            features.register(new Receiver(), Priorities.ENTITY_CODER);
        }
    }

    private final class Receiver implements ResteasyReactiveContainerRequestFilter {
        @Override
        public void filter(ResteasyReactiveContainerRequestContext request) {
            if (request.getMethod().equals(HttpMethod.GET)
                    || request.getMethod().equals(HttpMethod.HEAD)) {
                request.setEntityStream(InputStream.nullInputStream());
                return;
            }
            Exchange exchange = new Exchange(request);
            exchange.suspend();
            bodies.get()
                    .json(exchange.routing())
                    .subscribe()
                    .with(
                            json -> {
                                request.setEntityStream(new ByteArrayInputStream(json));
                                exchange.resume();
                            },
                            exchange::fail);
        }
    }
}
