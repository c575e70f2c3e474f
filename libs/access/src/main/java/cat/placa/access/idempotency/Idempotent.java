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
 * <p>The method's arguments are found by their types. The first {@link java.util.UUID} is the thing that is written to.
 * The {@link Token} scopes the key and encrypts the result. The record, if there is one, is the request's body, and a
 * repeat must bring the same one. Both the body and the result outlive an upgrade as JSON, so a field that is added to
 * either must be nullable, and a body must leave it out when it is null.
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
}
