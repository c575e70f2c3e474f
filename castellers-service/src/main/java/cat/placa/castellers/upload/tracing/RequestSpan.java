package cat.placa.castellers.upload.tracing;

import cat.placa.http.flow.CurrentRequest;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.UUID;

/** The span of the current request, when that is an upload. */
@RequestScoped
public class RequestSpan {
    private final UploadTracing tracing;
    private final CurrentRequest request;
    private Span span = Span.getInvalid();

    RequestSpan(UploadTracing tracing, CurrentRequest request) {
        this.tracing = tracing;
        this.request = request;
    }

    /** It ends with the response, or when the client leaves. */
    public void start() {
        RoutingContext exchange = request.get();
        span = tracing.start(Step.REQUEST, exchange.request().getHeader(Traceparent.HEADER));
        if (span.isRecording()) {
            exchange.addEndHandler(answered -> end(exchange, answered.succeeded()));
        }
    }

    /** Makes the upload's later steps part of this trace. */
    public void continueWith(UUID upload) {
        span.setAttribute(UploadTracing.UPLOAD_ID, upload.toString());
        StoredTraces.save(upload, Traceparent.of(span));
    }

    private void end(RoutingContext exchange, boolean answered) {
        int status = exchange.response().getStatusCode();
        if (answered) {
            span.setAttribute("http.response.status_code", status);
        }
        if (!answered || status >= 500) {
            span.setStatus(StatusCode.ERROR);
        }
        span.end();
    }
}
