package cat.placa.castellers.upload.kafka;

import cat.placa.devkit.stack.Ports;
import com.google.protobuf.InvalidProtocolBufferException;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.Span;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** An OpenTelemetry collector that speaks OTLP over gRPC, and keeps what it is sent. */
final class TraceCollector implements AutoCloseable {
    /** A gRPC message follows a flag and its length. */
    private static final int FRAME_BYTES = 5;

    private final Vertx vertx = Vertx.vertx();
    private final List<byte[]> exports = new CopyOnWriteArrayList<>();
    private final HttpServer server = vertx.createHttpServer()
            .requestHandler(this::accept)
            .listen(0, Ports.LOOPBACK)
            .toCompletionStage()
            .toCompletableFuture()
            .join();

    String endpoint() {
        return "http://%s:%d".formatted(Ports.LOOPBACK, server.actualPort());
    }

    List<Span> spans() {
        return exports.stream()
                .flatMap(export -> parse(export).getResourceSpansList().stream())
                .flatMap(resource -> resource.getScopeSpansList().stream())
                .flatMap(scope -> scope.getSpansList().stream())
                .toList();
    }

    List<Span> trace(String id) {
        return spans().stream()
                .filter(span -> HexFormat.of()
                        .formatHex(span.getTraceId().toByteArray())
                        .equals(id))
                .toList();
    }

    /** Every byte that was sent, in whatever field. */
    String everything() {
        return exports.stream()
                .map(export -> new String(export, StandardCharsets.UTF_8))
                .collect(Collectors.joining());
    }

    private void accept(HttpServerRequest request) {
        request.bodyHandler(body -> {
            exports.add(body.getBytes(FRAME_BYTES, body.length()));
            request.response()
                    .putHeader("content-type", "application/grpc")
                    .putTrailer("grpc-status", "0")
                    .end(Buffer.buffer(new byte[FRAME_BYTES]));
        });
    }

    private static ExportTraceServiceRequest parse(byte[] export) {
        try {
            return ExportTraceServiceRequest.parseFrom(export);
        } catch (InvalidProtocolBufferException e) {
            throw new AssertionError("The service sent something other than spans", e);
        }
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }
}
