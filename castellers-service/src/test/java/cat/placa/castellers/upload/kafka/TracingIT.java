package cat.placa.castellers.upload.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.lessThan;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import com.google.protobuf.ByteString;
import io.opentelemetry.proto.trace.v1.Span;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.http.ContentType;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A replica that has been told of a collector, beside the service under test, which has not. */
@QuarkusIntegrationTest
@NeedsPosixShell
class TracingIT {
    private static final String CALLER = "00f067aa0ba902b7";
    private static final String REQUEST = "POST /api/v1/colles/{id}/uploads";
    private static final String OUTCOME = "publish upload-finished";
    private static final TopicClient UPLOADS = new TopicClient("traced");
    private static final TopicClient OUTCOMES = new TopicClient("traced-outcomes");

    private static TraceCollector collector;
    private static LocalService service;

    private final String trace = UUID.randomUUID().toString().replace("-", "");
    private final String traceparent = "00-%s-%s-01".formatted(trace, CALLER);

    @BeforeAll
    static void start() {
        collector = new TraceCollector();
        service = TestServers.replica(settings());
    }

    private static Map<String, String> settings() {
        Map<String, String> settings =
                new HashMap<>(TestServers.database("traced").settings());
        settings.put("kafka.bootstrap.servers", TestServers.kafka());
        settings.put("kafka.group.id", "traced");
        settings.put("castellers.topics.uploads", UPLOADS.topic());
        settings.put("castellers.topics.outcomes", OUTCOMES.topic());
        settings.put("quarkus.otel.exporter.otlp.endpoint", collector.endpoint());
        settings.put("quarkus.otel.bsp.schedule.delay", "100ms");
        return settings;
    }

    @AfterAll
    static void stop() {
        service.close();
        collector.close();
    }

    @Test
    void aRequestsTraceRunsThroughKafkaToTheOutcome() {
        CollaClient colla = CollaClient.createAt(service.port());
        upload(colla, traceparent, "Eva baixos");

        Span request = span(REQUEST, CALLER);
        Span published = span("publish file-uploaded", id(request));
        span("process file-uploaded", id(published));
        span("ingest file", id(request));
        Span outcome = span(OUTCOME, id(request));
        assertThat(outcome.toString()).contains("applied");
        assertThat(traceparentOf(OUTCOMES.records(colla.id()).get(0)))
                .isEqualTo("00-%s-%s-01".formatted(trace, id(outcome)));
    }

    @Test
    void aProducersTraceRunsToTheOutcome() {
        CollaClient colla = CollaClient.createAt(service.port());
        UPLOADS.publishWith(
                colla.id(),
                Map.of("traceparent", traceparent),
                TopicClient.event(UUID.randomUUID(), colla.id(), "Iu vents"));

        Span consumed = span("process file-uploaded", CALLER);
        span("ingest file", id(consumed));
        span(OUTCOME, id(consumed));
        assertThat(traceparentOf(OUTCOMES.records(colla.id()).get(0))).contains(trace);
    }

    @Test
    void aDeadLetterEndsItsTraceAndKeepsItsHeader() {
        String nobody = UUID.randomUUID().toString();
        UPLOADS.publishWith(
                nobody, Map.of("traceparent", traceparent), TopicClient.event(UUID.randomUUID(), nobody, "Iu vents"));

        assertThat(span("process file-uploaded", CALLER).toString()).contains("STATUS_CODE_ERROR", "unknown-colla");
        assertThat(traceparentOf(UPLOADS.deadLetters(nobody).get(0))).isEqualTo(traceparent);
    }

    @Test
    void noNameOrTokenReachesTheCollector() {
        CollaClient colla = CollaClient.createAt(service.port());
        colla.outcome(upload(colla, "Zenobia is no traceparent", "Zenobia baixos"));
        colla.request()
                .header("traceparent", traceparent)
                .delete("/people/Zenobia")
                .then()
                .statusCode(lessThan(300));
        colla.request()
                .header("traceparent", traceparent)
                .get("/Zenobia?name=Zenobia")
                .then()
                .statusCode(404);
        upload(colla, traceparent, "\"Zenobia vents");

        assertThat(span(OUTCOME, id(span(REQUEST, CALLER))).toString()).contains("rejected");
        assertThat(collector.everything()).doesNotContain("Zenobia", colla.token(), colla.readToken());
        assertThat(collector.spans())
                .allSatisfy(span -> assertThat(span.getEventsList()).isEmpty())
                .flatMap(Span::getAttributesList)
                .extracting(attribute -> attribute.getKey())
                .isSubsetOf(
                        "castellers.upload.id", "castellers.upload.status", "http.response.status_code", "error.type");
    }

    @Test
    void everyUploadIsSampledUnlessARatioIsSet() {
        String upload = CollaClient.createAt(service.port()).send("Eva baixos");

        await().atMost(Duration.ofMinutes(1)).until(() -> collector.everything().contains(upload));
    }

    @Test
    void theRatioDecidesForAnUploadWhoseSenderHasNot() {
        Map<String, String> settings = settings();
        settings.put("quarkus.otel.traces.sampler.arg", "0");
        try (LocalService sparing = TestServers.replica(settings)) {
            CollaClient colla = CollaClient.createAt(sparing.port());
            String unsampled = colla.send("Eva baixos");
            colla.outcome(unsampled);
            upload(colla, traceparent, "Iu vents");

            span(OUTCOME, id(span(REQUEST, CALLER)));
            assertThat(collector.everything()).doesNotContain(unsampled);
        }
    }

    @Test
    void withoutACollectorNothingIsTraced() {
        String upload = upload(CollaClient.create(), traceparent, "Eva baixos");

        assertThat(Sql.run("select 1 from upload where id = ?::uuid and traceparent is null", upload))
                .hasSize(1);
    }

    private static String upload(CollaClient colla, String traceparent, String file) {
        return colla.request()
                .headers("traceparent", traceparent, "tracestate", "who=Zenobia", "baggage", "who=Zenobia")
                .contentType(ContentType.BINARY)
                .body(file.getBytes(StandardCharsets.UTF_8))
                .post("/uploads?filename=Zenobia.txt")
                .then()
                .statusCode(202)
                .extract()
                .path("id");
    }

    /** Waits for a span of this test's trace. */
    private Span span(String name, String parent) {
        return await(name)
                .atMost(Duration.ofMinutes(1))
                .until(
                        () -> collector.trace(trace).stream()
                                .filter(span -> span.getName().equals(name)
                                        && hex(span.getParentSpanId()).equals(parent))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    private static String id(Span span) {
        return hex(span.getSpanId());
    }

    private static String hex(ByteString id) {
        return HexFormat.of().formatHex(id.toByteArray());
    }

    private static String traceparentOf(ConsumerRecord<String, String> record) {
        return new String(record.headers().lastHeader("traceparent").value(), StandardCharsets.UTF_8);
    }
}
