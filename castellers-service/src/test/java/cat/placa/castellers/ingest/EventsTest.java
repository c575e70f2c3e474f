package cat.placa.castellers.ingest;

import static cat.placa.castellers.ingest.TopicClient.event;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class EventsTest {
    private final TopicClient topic = new TopicClient("castellers.file-uploaded");
    private final UUID id = UUID.randomUUID();
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    @Test
    void anOutsideEventBecomesAnUploadThatCanBeAwaitedBeforeItIsSent() {
        CompletableFuture<ValidatableResponse> awaited = CompletableFuture.supplyAsync(() -> colla.outcome(id));

        topic.publish(colla.id(), """
                {"id": "%s", "colla": "%s", "filename": "colla.txt", "contentBase64": "R3VpZnLDqSBkb3Nvcwo=", "extra": [1]}""".formatted(id, colla.id()));

        awaited.join().body("status", equalTo("applied"), "filename", equalTo("colla.txt"));
        assertThat(colla.dictionary()).isEqualTo("{\"dosos\":[\"Guifré\"]}");
    }

    @Test
    void theServicesOwnEventIsKeyedByCollaAndLeavesOutTheFile() {
        String upload = colla.send("Eva baixos");
        colla.outcome(upload);

        assertThat(topic.records(colla.id()).get(0).value())
                .contains(upload, colla.id())
                .doesNotContain("contentBase64");
    }

    @Test
    void aReplayChangesNothing() {
        colla.with("Eva baixos");
        topic.publish(colla.id(), event(id, colla.id(), "Iu dosos"));
        colla.outcome(id);
        colla.add("Ona", "enxaneta");
        String before = colla.request().get("/uploads").asString();

        topic.publish(
                colla.id(),
                topic.records(colla.id()).stream().map(ConsumerRecord::value).toArray(String[]::new));
        String marker = drain();

        assertThat(colla.version()).isEqualTo(3);
        assertThat(colla.request().get("/uploads").asString()).contains(marker).endsWith(before.substring(1));
        assertThat(topic.deadLetters(colla.id())).isEmpty();
    }

    @Test
    void anUploadFromBeforeAnEditIsSuperseded() {
        colla.add("Ona", "enxaneta");

        topic.publish(colla.id(), event(id, colla.id(), "Iu dosos", Map.of("uploadedAt", "2020-01-01T10:00:00+01:00")));

        colla.outcome(id).body("status", equalTo("superseded"), "uploadedAt", equalTo("2020-01-01T09:00:00Z"));
        assertThat(colla.dictionary()).isEqualTo("{\"enxaneta\":[\"Ona\"]}");
    }

    @Test
    void equalTimesAreOrderedById() {
        Map<String, Object> noon = Map.of("uploadedAt", "2020-01-01T12:00:00Z");
        UUID later = UUID.fromString("f" + id.toString().substring(1));
        UUID earlier = UUID.fromString("0" + id.toString().substring(1));

        topic.publish(
                colla.id(), event(later, colla.id(), "Iu dosos", noon), event(earlier, colla.id(), "Eva baixos", noon));

        colla.outcome(earlier).body("status", equalTo("superseded"));
    }

    @Test
    void aTimeInTheFutureDoesNotBlockLaterUploads() {
        topic.publish(colla.id(), event(id, colla.id(), "Iu dosos", Map.of("uploadedAt", "+999999-01-01T00:00:00Z")));
        colla.outcome(id);

        assertThat(colla.with("Eva baixos").dictionary()).contains("Eva");
    }

    @Test
    void unusableEventsAreSetAsideWithTheirReason() {
        UUID foreign = UUID.fromString(CollaClient.create().send("Eva baixos"));

        topic.publish(
                colla.id(),
                null,
                "not json",
                "[]",
                event(id, "7", "Iu dosos"),
                event(id, colla.id(), "", Map.of("contentBase64", "not*base64")),
                event(id, colla.id(), "Iu dosos", Map.of("uploadedAt", "yesterday")),
                "{\"id\": \"%s\", \"colla\": \"%s\"}".formatted(id, colla.id()),
                "x".repeat((1 << 20) - 150),
                event(id, colla.id(), "x".repeat((700 << 10) + 1)),
                event(id, UUID.randomUUID().toString(), "Iu dosos"),
                event(foreign, colla.id(), "Iu dosos"),
                event(id, colla.id(), "Ona enxaneta" + "\n".repeat((700 << 10) - 12), Map.of("filename", "a\u0000b")));

        colla.outcome(id).body("status", equalTo("applied"));
        List<ConsumerRecord<String, String>> letters = topic.deadLetters(colla.id());
        assertThat(letters)
                .extracting(letter -> TopicClient.header(letter, "code"))
                .hasSize(11)
                .endsWith("unreadable-event", "too-large", "unknown-colla", "id-of-another-colla");
        assertThat(letters.get(1).value()).isEqualTo("not json");
        assertThat(TopicClient.header(letters.get(4), "reason")).contains("contentBase64");
        assertThat(TopicClient.header(letters.get(7), "truncated")).isEqualTo("true");
    }

    @Test
    void aDeletedCollasEventsAreDropped() {
        CollaClient deleted = CollaClient.create().with("Zenòbia baixos");
        deleted.request().delete().then().statusCode(204);

        topic.publish(colla.id(), event(id, deleted.id(), "Zenòbia dosos"));
        drain();

        assertThat(topic.deadLetters(colla.id())).isEmpty();
        // The count of its uploads ends with the minute.
        assertThat(Sql.everything().replace("uploads " + deleted.id(), ""))
                .containsOnlyOnce(deleted.id())
                .doesNotContain("Zenòbia");
    }

    /** Waits until all that was published with this colla's key has been consumed, by an upload that is rejected. */
    private String drain() {
        String marker = colla.send("");
        colla.outcome(marker).body("status", equalTo("rejected"));
        return marker;
    }
}
