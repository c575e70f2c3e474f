package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.stack.Database;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** Times small events from an outside producer until each has its outcome, beside another build of the service. */
final class EventBenchmark {
    private static final int EVENTS = 1000;

    /** One build of the service, with a database and a topic of its own. */
    private record Installation(Api api, Database database, String topic) {}

    private final Lab lab;
    private final byte[] file = RosterBenchmarks.text(20);

    private EventBenchmark(Lab lab) {
        this.lab = lab;
    }

    /** {@code release} is a checkout of another commit, in which the service has been packaged. */
    static void run(Lab lab, Path release) {
        EventBenchmark benchmark = new EventBenchmark(lab);
        Installation own = benchmark.install("own", "castellers-service");
        Installation other = benchmark.install(
                "other", release.toAbsolutePath().resolve("castellers-service").toString());
        for (int colles : List.of(100, 1)) {
            double[] rates = Measure.medians(
                    4, 7, () -> benchmark.perSecond(own, colles), () -> benchmark.perSecond(other, colles));
            System.out.printf(
                    "  %d events for %d colles: %.0f a second; the other build %.0f; %.2fx%n",
                    EVENTS, colles, rates[0], rates[1], rates[0] / rates[1]);
        }
    }

    private Installation install(String name, String module) {
        Map<String, String> settings = lab.castellersSettings(name);
        settings.put("castellers.topics.uploads", name);
        settings.put("castellers.colles-per-minute", "0");
        Api api = Api.of(lab.service(module, settings, "-Xmx256m"));
        RosterBenchmarks.upload(api.create("/colles", Map.of("name", "Benchmark")), file);
        return new Installation(api, lab.database(name), name);
    }

    private double perSecond(Installation service, int colles) {
        List<String> ids = Stream.generate(() -> service.api()
                        .post("/colles", Map.of("name", "Benchmark"))
                        .get("id")
                        .asText())
                .limit(colles)
                .toList();
        try (Producer<String, String> producer = new KafkaProducer<>(
                        Map.of("bootstrap.servers", lab.bootstrapServers()),
                        new StringSerializer(),
                        new StringSerializer());
                Connection database = service.database().connect()) {
            int expected = finished(database) + EVENTS;
            long start = System.nanoTime();
            for (int i = 0; i < EVENTS; i++) {
                String colla = ids.get(i % colles);
                // Each has a time of its own, so that no build can skip one as superseded.
                Map<String, Object> event = Map.of(
                        "id",
                        UUID.randomUUID(),
                        "colla",
                        colla,
                        "uploadedAt",
                        Instant.EPOCH.plusSeconds(i).toString(),
                        "contentBase64",
                        file);
                var unused = producer.send(new ProducerRecord<>(
                        service.topic(), colla, Api.JSON.valueToTree(event).toString()));
            }
            while (finished(database) < expected) {
                Measure.require(
                        System.nanoTime() - start < Duration.ofMinutes(2).toNanos(), "every event to be applied");
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
            return EVENTS * 1e9 / (System.nanoTime() - start);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int finished(Connection database) throws SQLException {
        try (Statement sql = database.createStatement();
                ResultSet count = sql.executeQuery("select count(*) from upload where status = 'APPLIED'")) {
            count.next();
            return count.getInt(1);
        }
    }
}
