package cat.placa.access;

import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InterceptorBinding;
import jakarta.interceptor.InvocationContext;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** For scheduled work, which comes round again anyway: a database outage ends this round without filling the log. */
@InterceptorBinding
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface SkippedDuringOutage {
    /** Runs outside the transaction, so that it also sees a commit fail. */
    @SkippedDuringOutage
    @Interceptor
    @Priority(Interceptor.Priority.PLATFORM_BEFORE)
    class Skipper {
        @AroundInvoke
        @Nullable
        Object skip(InvocationContext round) throws Exception {
            try {
                return round.proceed();
            } catch (Exception e) {
                if (DatabaseOutage.explains(e)) {
                    return null;
                }
                throw e;
            }
        }
    }
}
