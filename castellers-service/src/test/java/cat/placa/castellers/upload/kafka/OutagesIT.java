package cat.placa.castellers.upload.kafka;

import static cat.placa.castellers.upload.kafka.TopicClient.event;
import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.Operator;
import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import cat.placa.devkit.stack.TcpProxy;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A deployment of its own, with its own database and topics. */
@QuarkusIntegrationTest
@NeedsPosixShell
class OutagesIT {
    private final TopicClient topic = new TopicClient("outages");
    private final Database database = TestServers.database("outages");

    @Test
    void nothingIsLostWhileKafkaOrTheDatabaseIsAway(@TempDir Path folder) throws IOException {
        CollaClient colla;

        try (LocalService withoutKafka = start(database, Ports.LOOPBACK + ":" + Ports.anyFree(), "")) {
            given().port(withoutKafka.port())
                    .body("{\"name\": \"A\"}")
                    .post("/api/v1/colles")
                    .then()
                    .spec(problem(401, "missing-token"));
            colla = CollaClient.createAt(withoutKafka.port());
            colla.add("Ona", "enxaneta").statusCode(200);
            colla.with("Ona enxaneta\nEva baixos");
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(TestServers.replicaLog(withoutKafka.port()))
                            .content()
                            .containsPattern("Uploads are not being published: org.apache.kafka"));
            withoutKafka.process().kill();
        }

        // Kafka's name resolves only after the start, as a stopped container's does.
        URI kafka = URI.create("kafka://" + TestServers.kafka());
        String kafkaLine = InetAddress.getByName(kafka.getHost()).getHostAddress() + " kafka.test " + kafka.getHost();
        Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
        try (TcpProxy proxy = TcpProxy.to(database.host(), database.port());
                LocalService service = start(
                        database.through(proxy.port()),
                        "kafka.test:" + kafka.getPort(),
                        "-Dsun.net.inetaddr.negative.ttl=0 -Djdk.net.hosts.file=" + hosts)) {
            CollaClient again = new CollaClient(colla.id(), colla.token(), colla.readToken(), service.port());
            Files.writeString(hosts, kafkaLine, StandardOpenOption.APPEND);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Sql.run(database, "select bool_and(outcome_published) from upload")
                            .contains("t"));

            anEventWaitsForTheDatabase(again, proxy);

            assertThat(topic.deadLetters(colla.id())).isEmpty();
            assertThat(Files.readString(TestServers.replicaLog(service.port()))).doesNotContain("Guifr");
        }
    }

    private void anEventWaitsForTheDatabase(CollaClient colla, TcpProxy proxy) {
        UUID id = UUID.randomUUID();
        proxy.disconnect();
        topic.publish(colla.id(), event(id, colla.id(), "Guifré dosos"));
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        Files.readString(TestServers.replicaLog(colla.port())).contains("waits for the database"));
        colla.request().get("/positions").then().spec(problem(503, "database-unavailable"));
        given().port(colla.port()).get("/q/health/live").then().statusCode(200);

        proxy.reconnect();

        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> colla.outcome(id).body("status", equalTo("applied")));
    }

    private LocalService start(Database reached, String kafka, String jvmOptions) {
        Map<String, String> settings = new HashMap<>(reached.settings());
        settings.put("JDK_JAVA_OPTIONS", jvmOptions);
        settings.putAll(Map.of(
                "kafka.bootstrap.servers",
                kafka,
                "castellers.topics.uploads",
                topic.topic(),
                "kafka.group.id",
                "outages"));
        settings.putAll(Map.of("castellers.admin-token", Operator.TOKEN, "castellers.only-admin-creates", "true"));
        return TestServers.replica(settings);
    }
}
