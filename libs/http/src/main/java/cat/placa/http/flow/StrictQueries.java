package cat.placa.http.flow;

import cat.placa.http.parameter.DeclaredQuery;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestFilter;

/** Holds each request to its route's {@link DeclaredQuery}, before a body is read or a permit is taken. */
@Provider
public class StrictQueries implements DynamicFeature {
    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        features.register(new QueryCheck(new DeclaredQuery(route.getResourceMethod())), Priorities.AUTHENTICATION);
    }

    private record QueryCheck(DeclaredQuery declared) implements ResteasyReactiveContainerRequestFilter {
        @Override
        public void filter(ResteasyReactiveContainerRequestContext request) {
            declared.check(new Exchange(request).routing().queryParams());
        }
    }
}
