package cat.placa.access;

import cat.placa.access.idempotency.Repeats;
import cat.placa.access.token.Authorization;
import cat.placa.access.token.Caller;
import cat.placa.access.token.CheckedBy;
import cat.placa.access.token.EndsToken;
import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Public;
import cat.placa.access.token.Token;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Arc;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** Puts each route behind the {@link Guard} that it declares. A service with a route that declares nothing does not start. */
@Provider
public class RouteGuards implements DynamicFeature {
    /** After every wait for a permit, since a guard asks the database, and what it finds should still hold. */
    private static final int PRIORITY = Priorities.USER + 100;

    @Override
    public void configure(ResourceInfo route, FeatureContext features) {
        Method method = route.getResourceMethod();
        Annotation declared = declarationOf(method);
        if (!(declared instanceof Public)) {
            features.register(new TokenCheck(declared, method.isAnnotationPresent(EndsToken.class)), PRIORITY);
        }
    }

    static Annotation declarationOf(Method route) {
        List<Annotation> declared = Stream.of(route.getAnnotations())
                .filter(annotation -> annotation instanceof Public
                        || annotation.annotationType().isAnnotationPresent(CheckedBy.class))
                .toList();
        if (declared.size() != 1) {
            throw new IllegalStateException("A route must declare once who may call it: " + route);
        }
        return declared.get(0);
    }

    private record TokenCheck(Annotation declared, boolean endsToken) implements ContainerRequestFilter {
        @Override
        public void filter(ContainerRequestContext request) {
            @SuppressWarnings("unchecked") // A declaration names the guard that takes it.
            Guard<Annotation> guard = (Guard<Annotation>) bean(
                    declared.annotationType().getAnnotation(CheckedBy.class).value());
            Caller caller = bean(Caller.class);
            Token token = caller.token();
            PathIds path = new PathIds(request.getUriInfo().getPathParameters());
            try {
                caller.authorize(new Authorization(path, () -> guard.admit(declared, token, path)));
            } catch (Refusal refused) {
                if (!endsToken || !bean(Repeats.class).allowOnlyReplay(refused)) {
                    throw refused;
                }
            }
        }

        /** Providers are made before the beans can be. */
        private static <T> T bean(Class<T> type) {
            return Arc.container().instance(type).get();
        }
    }
}
