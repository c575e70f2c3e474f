package cat.placa.castellers.upload.tracing;

import io.opentelemetry.api.trace.SpanKind;

/** What can happen to an upload. Each time it does is one span. */
public enum Step {
    REQUEST("POST /api/v1/colles/{id}/uploads", SpanKind.SERVER),
    PUBLISH_UPLOAD("publish file-uploaded", SpanKind.PRODUCER),
    CONSUME("process file-uploaded", SpanKind.CONSUMER),
    INGEST("ingest file", SpanKind.INTERNAL),
    PUBLISH_OUTCOME("publish upload-finished", SpanKind.PRODUCER);

    final String spanName;
    final SpanKind kind;

    Step(String spanName, SpanKind kind) {
        this.spanName = spanName;
        this.kind = kind;
    }
}
