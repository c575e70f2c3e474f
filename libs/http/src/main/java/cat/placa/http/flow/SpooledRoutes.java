package cat.placa.http.flow;

import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerResponseFilter;

/** Hands the response of each {@link Spooled} route to {@link ResponseSender}. Other routes pay nothing. */
@Provider
public class SpooledRoutes implements DynamicFeature {
    /** Providers are made before the runtime settings exist. */
    private final Instance<ResponseSender> responses;

    SpooledRoutes(Instance<ResponseSender> responses) {
        this.responses = responses;
    }

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        if (route.getResourceMethod().isAnnotationPresent(Spooled.class)) {
            features.register(new Sender());
        }
    }

    private final class Sender implements ResteasyReactiveContainerResponseFilter {
        @Override
        public void filter(ResteasyReactiveContainerRequestContext request, ContainerResponseContext response) {
            responses.get().send(request, response, null);
        }
    }
}
