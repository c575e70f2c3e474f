package cat.placa.castellers.upload.kafka;

import static cat.placa.castellers.upload.kafka.TopicClient.event;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** A database goes back to its backup, while Kafka remembers what has been read since. */
@NeedsPosixShell
class RestoreIT {
    private static final Path BACKUP = Path.of("src/test/resources/released/v6-season.sql");
    private static final String COLLA = "3f7e9c92-278f-4bec-ac6e-48e00f3b7118";
    private static final String TOKEN = "pUd9td_AOgh2k_xzdWo7dwBQMD6vVJ8DibSl_49B2bI";
    private static final String GROUP = "restored";

    private final TopicClient topic = new TopicClient("restored");

    @Test
    void aReplayBringsBackAnInlineFileAndSetsAsideAnUploadThroughHttp() throws IOException, SQLException {
        UUID inline = UUID.randomUUID();
        String throughHttp;
        try (LocalService service = startOnBackup("before_loss")) {
            assertThat(given().port(service.port()).get("/q/metrics").asString())
                    .contains("castellers_dead_letters_total 0.0");
            CollaClient colla = new CollaClient(COLLA, TOKEN, "", service.port());
            throughHttp = colla.send("Eva baixos");
            colla.outcome(throughHttp);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !topic.records(COLLA).isEmpty());
            topic.publish(COLLA, event(inline, COLLA, "Guifré dosos", Map.of("confirm", true)));
            colla.outcome(inline).body("status", equalTo("applied"));
        }

        resetOffsetsToEarliest();

        try (LocalService service = startOnBackup("after_loss")) {
            CollaClient colla = new CollaClient(COLLA, TOKEN, "", service.port());
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> colla.outcome(inline).body("status", equalTo("applied")));
            assertThat(colla.dictionary()).isEqualTo("{\"dosos\":[\"Guifré\"]}");
            await().untilAsserted(() -> assertThat(topic.deadLetters(COLLA))
                    .anyMatch(letter -> letter.value().contains(throughHttp)));
        }
    }

    /** What the deployment guide's command does. Kafka refuses it until the stopped replica has left the group. */
    private void resetOffsetsToEarliest() {
        try (Admin kafka = Admin.create(Map.of("bootstrap.servers", TestServers.kafka()))) {
            var start = Map.of(
                    new TopicPartition(
                            topic.topic(), topic.records(COLLA).get(0).partition()),
                    new OffsetAndMetadata(0));
            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .untilAsserted(() ->
                            kafka.alterConsumerGroupOffsets(GROUP, start).all().get());
        }
    }

    private LocalService startOnBackup(String name) throws IOException, SQLException {
        Database database = TestServers.database(name);
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute(Files.readString(BACKUP));
        }
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.put("kafka.bootstrap.servers", TestServers.kafka());
        settings.put("kafka.group.id", GROUP);
        settings.put("castellers.topics.uploads", topic.topic());
        return TestServers.replica(settings);
    }
}
