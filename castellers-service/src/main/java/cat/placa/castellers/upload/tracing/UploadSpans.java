package cat.placa.castellers.upload.tracing;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One step that a batch of uploads takes together, as a span in the trace of each. It has failed unless it says otherwise. */
public final class UploadSpans implements AutoCloseable {
    private final Function<@Nullable String, Span> start;
    private final Map<UUID, Span> spans = new HashMap<>();
    private boolean succeeded;

    UploadSpans(Function<@Nullable String, Span> start) {
        this.start = start;
    }

    public void add(UUID upload, @Nullable String parent) {
        spans.computeIfAbsent(upload, id -> start.apply(parent).setAttribute(UploadTracing.UPLOAD_ID, id.toString()));
    }

    public @Nullable String traceparent(UUID upload) {
        return Traceparent.of(spanOf(upload));
    }

    public void setStatus(UUID upload, Enum<?> status) {
        spanOf(upload).setAttribute("castellers.upload.status", status.name().toLowerCase(Locale.ROOT));
    }

    /** Takes a code and no message, since messages can quote names. */
    public void fail(UUID upload, String code) {
        spanOf(upload).setStatus(StatusCode.ERROR).setAttribute("error.type", code);
    }

    public void succeed() {
        succeeded = true;
    }

    @Override
    public void close() {
        for (Span span : spans.values()) {
            if (!succeeded) {
                span.setStatus(StatusCode.ERROR);
            }
            span.end();
        }
    }

    private Span spanOf(UUID upload) {
        return spans.getOrDefault(upload, Span.getInvalid());
    }
}
