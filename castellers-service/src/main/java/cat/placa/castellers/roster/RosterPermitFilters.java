package cat.placa.castellers.roster;

import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;

/** Puts {@link RosterPermits} around each route that {@link NeedsRosterPermit}. */
@Provider
public class RosterPermitFilters implements DynamicFeature {
    /** After the JSON body has arrived, so that a stalled one holds no permit. */
    private static final int PRIORITY = Priorities.USER + 1;

    /** Providers are made before the runtime settings exist. */
    private final Instance<RosterPermits> permits;

    RosterPermitFilters(Instance<RosterPermits> permits) {
        this.permits = permits;
    }

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        if (route.getResourceMethod().isAnnotationPresent(NeedsRosterPermit.class)
                || route.getResourceClass().isAnnotationPresent(NeedsRosterPermit.class)) {
            features.register(new Before(), PRIORITY);
            features.register(new After());
        }
    }

    private final class Before implements ContainerRequestFilter {
        @Override
        public void filter(ContainerRequestContext request) {
            permits.get().acquire(request);
        }
    }

    private final class After implements ContainerResponseFilter {
        @Override
        public void filter(ContainerRequestContext request, ContainerResponseContext response) {
            permits.get().release(request, response);
        }
    }
}
