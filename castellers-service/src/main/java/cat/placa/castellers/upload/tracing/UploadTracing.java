package cat.placa.castellers.upload.tracing;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Makes every span of the service. Quarkus's own instrumentation is off, since it records paths, queries and the messages
 * of exceptions, which can all hold names.
 */
@Singleton
public class UploadTracing {
    static final String UPLOAD_ID = "castellers.upload.id";

    private final Tracer tracer;
    private final StoredTraces stored;
    private final boolean disabled;

    UploadTracing(Tracer tracer, StoredTraces stored, @ConfigProperty(name = TracingSwitch.DISABLED) boolean disabled) {
        this.tracer = tracer;
        this.stored = stored;
        this.disabled = disabled;
    }

    /** For uploads that bring their traceparent with them. The caller adds each one. */
    public UploadSpans begin(Step step) {
        return new UploadSpans(traceparent -> start(step, traceparent));
    }

    /** For stored uploads. One that was stored while tracing was off gets no span. */
    public UploadSpans resume(Step step, List<UUID> uploads) {
        UploadSpans spans = begin(step);
        if (!disabled) {
            stored.load(uploads).forEach(spans::add);
        }
        return spans;
    }

    Span start(Step step, @Nullable String traceparent) {
        return disabled
                ? Span.getInvalid()
                : tracer.spanBuilder(step.spanName)
                        .setSpanKind(step.kind)
                        .setParent(Traceparent.parse(traceparent))
                        .startSpan();
    }
}
