package cat.placa.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.io.ByteArrayInputStream;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestFilter;

/** Receives the body of each route that takes a request record, before the route runs. Other routes pay nothing. */
@Provider
public class JsonBodies implements DynamicFeature {
    /** Providers are made before the runtime settings exist. */
    private final Instance<RequestBodies> bodies;

    JsonBodies(Instance<RequestBodies> bodies) {
        this.bodies = bodies;
    }

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        if (Stream.of(route.getResourceMethod().getParameters())
                .anyMatch(parameter -> parameter.getType().isRecord() && parameter.getAnnotations().length == 0)) {
            // Ahead of the filters that hand out turns, so that a stalled body holds none.
            features.register(new Receiver(), Priorities.ENTITY_CODER);
        }
    }

    private final class Receiver implements ResteasyReactiveContainerRequestFilter {
        @Override
        public void filter(ResteasyReactiveContainerRequestContext request) {
            request.suspend();
            bodies.get()
                    .json(((ResteasyReactiveRequestContext) request.getServerRequestContext())
                            .serverRequest()
                            .unwrap(RoutingContext.class))
                    .subscribe()
                    .with(
                            json -> {
                                request.setEntityStream(new ByteArrayInputStream(json));
                                request.resume();
                            },
                            request::resume);
        }
    }
}
