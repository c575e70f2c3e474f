package cat.placa.access.token;

import java.lang.annotation.Annotation;

/** Checks a token against a route's declaration, before the route runs. It takes no lock. Make it {@code @Unremovable}. */
public interface Guard<A extends Annotation> {
    /** Answers what the token opens, for {@link Caller#grant}, or refuses the request. */
    Object admit(A declared, Token token, PathIds path);
}
