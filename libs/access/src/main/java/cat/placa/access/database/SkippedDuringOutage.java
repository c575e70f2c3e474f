package cat.placa.access.database;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InterceptorBinding;
import jakarta.interceptor.InvocationContext;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * For scheduled work, which comes round again anyway: an outage, a timeout or a deadlock ends only this round. Each such
 * round is counted, and a job logs one of them a minute.
 */
@InterceptorBinding
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface SkippedDuringOutage {
    /** Runs outside the transaction, so that it also sees a commit fail. */
    @SkippedDuringOutage
    @Interceptor
    @Priority(Interceptor.Priority.PLATFORM_BEFORE)
    class Skipper {
        private static final Logger LOG = Logger.getLogger(SkippedDuringOutage.class);

        private final Map<String, Instant> quietUntil = new ConcurrentHashMap<>();
        private final MeterRegistry metrics;

        Skipper(MeterRegistry metrics) {
            this.metrics = metrics;
        }

        @AroundInvoke
        @Nullable
        Object skip(InvocationContext round) throws Exception {
            String job = round.getMethod().getDeclaringClass().getSimpleName() + "."
                    + round.getMethod().getName();
            Counter failures = metrics.counter("placa.job.failures", "job_name", job);
            try {
                return round.proceed();
            } catch (Exception e) {
                if (!DatabaseOutage.explains(e)) {
                    throw e;
                }
                failures.increment();
                if (Instant.now().isAfter(quietUntil.getOrDefault(job, Instant.MIN))) {
                    quietUntil.put(job, Instant.now().plusSeconds(60));
                    LOG.warnf("%s skips a round: %s", job, DatabaseOutage.describe(e));
                }
                return null;
            }
        }
    }
}
