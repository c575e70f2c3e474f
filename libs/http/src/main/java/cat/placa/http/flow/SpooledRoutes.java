package cat.placa.http.flow;

import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerResponseFilter;

/** Hands the answer of each {@link Spooled} route to {@link ResponseSender}. Other routes pay nothing. */
@Provider
public class SpooledRoutes implements DynamicFeature {
    /** Providers are made before the runtime settings exist. */
    private final Instance<ResponseSender> answers;

    SpooledRoutes(Instance<ResponseSender> answers) {
        this.answers = answers;
    }

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        if (route.getResourceMethod().isAnnotationPresent(Spooled.class)) {
            features.register(new Sender());
        }
    }

    private final class Sender implements ResteasyReactiveContainerResponseFilter {
        @Override
        public void filter(ResteasyReactiveContainerRequestContext request, ContainerResponseContext answer) {
            answers.get().send(request, answer, null);
        }
    }
}
