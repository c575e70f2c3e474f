package cat.placa.devkit.drill;

import static java.util.Objects.requireNonNull;

import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalKafka;
import cat.placa.devkit.stack.LocalPostgres;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** PostgreSQL, Kafka and two replicas of each stateful service, any of which can be stopped and started again. */
final class Cluster {
    static final String BATTLESHIP = "battleship";
    static final String CASTELLERS = "castellers";

    record Replica(String service, int port) {
        URI address() {
            return URI.create("http://%s:%d".formatted(Ports.LOOPBACK, port));
        }
    }

    private final Lab lab;
    private final int postgresPort = Ports.anyFree();
    private final int kafkaPort = Ports.anyFree();
    private final List<Replica> replicas = Stream.of(BATTLESHIP, BATTLESHIP, CASTELLERS, CASTELLERS)
            .map(service -> new Replica(service, Ports.anyFree()))
            .toList();
    private final Map<String, Database> databases = new HashMap<>();
    private final Map<Replica, LocalService> running = new HashMap<>();

    private LocalPostgres postgres;
    private @Nullable LocalKafka kafka;

    /** Starts everything but Kafka, because the drill begins with Kafka down. */
    Cluster(Lab lab) {
        this.lab = lab;
        this.postgres = lab.postgres(postgresPort);
        Stream.of(BATTLESHIP, CASTELLERS)
                .forEach(service -> databases.put(service, postgres.superuser().provision(service)));
        start(replicas);
    }

    List<Replica> replicas() {
        return replicas;
    }

    List<Replica> replicas(String service) {
        return replicas.stream()
                .filter(replica -> replica.service().equals(service))
                .toList();
    }

    void start(List<Replica> stopped) {
        for (Replica replica : stopped) {
            Map<String, String> settings = new HashMap<>(
                    requireNonNull(databases.get(replica.service())).settings());
            settings.put("kafka.bootstrap.servers", bootstrapServers());
            settings.put("battleship.contest.created-per-minute", "0");

            // A replica lives for seconds, and starts sooner without the optimising compiler.
            running.put(
                    replica,
                    lab.launch(
                            replica.service() + "-service",
                            replica.port(),
                            settings,
                            "-Xmx256m",
                            "-XX:TieredStopAtLevel=1"));
        }
        stopped.forEach(replica -> process(replica).awaitReady());
    }

    LocalService process(Replica replica) {
        return requireNonNull(running.get(replica));
    }

    LocalPostgres postgres() {
        return postgres;
    }

    void startPostgres() {
        postgres = lab.postgres(postgresPort);
    }

    String bootstrapServers() {
        return Ports.LOOPBACK + ":" + kafkaPort;
    }

    void startKafka() {
        kafka = lab.kafka(kafkaPort);
    }

    void killKafka() {
        requireNonNull(kafka).process().kill();
    }
}
