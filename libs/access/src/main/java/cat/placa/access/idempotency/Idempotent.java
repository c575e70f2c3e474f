package cat.placa.access.idempotency;

import jakarta.enterprise.util.Nonbinding;
import jakarta.interceptor.InterceptorBinding;
import jakarta.transaction.Transactional;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a write in a transaction, at most once for each {@code Idempotency-Key}. A repeat gets the first result.
 *
 * <p>The caller's token scopes the key and encrypts the result. Both the {@link Body} and the result outlive an upgrade as
 * JSON, so a field that is added to either must be nullable, and a body must leave it out when it is null.
 */
@InterceptorBinding
@Transactional
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Idempotent {
    /**
     * Whether the result holds a new token. Whoever has the old credential and guesses the key gets that result, so a
     * short key is refused. The route describes its key with {@code @Parameter(ref = "LongIdempotencyKey")}.
     */
    @Nonbinding
    boolean returnsToken() default false;

    /** The request's body. A repeat must bring the same one. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.PARAMETER)
    @interface Body {}

    /** A {@link Token} from the body, which stands in for the bearer token on a public route. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.PARAMETER)
    @interface Credential {}
}
