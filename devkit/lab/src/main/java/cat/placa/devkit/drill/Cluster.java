package cat.placa.devkit.drill;

import static java.util.Objects.requireNonNull;

import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalKafka;
import cat.placa.devkit.stack.LocalPostgres;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import java.net.URI;
import java.nio.file.Path;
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
    private final Map<Replica, Path> releases = new HashMap<>();
    private LocalPostgres postgres;
    private @Nullable LocalKafka kafka;

    /**
     * Starts everything but Kafka, because the drill begins with Kafka down.
     *
     * @param release a built checkout of an earlier release, which the replicas run until they are upgraded
     */
    Cluster(Lab lab, @Nullable Path release) {
        if (release != null) {
            replicas.forEach(replica -> releases.put(replica, release.toAbsolutePath()));
        }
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
            if (releases.containsKey(replica)) {
                // Later releases have this by default.
                settings.put("quarkus.flyway.ignore-future-migrations", "true");
            }
            // A replica lives for seconds, and starts sooner without the optimising compiler.
            running.put(
                    replica,
                    lab.launch(
                            releases.getOrDefault(replica, Path.of(""))
                                    .resolve(replica.service() + "-service")
                                    .toString(),
                            replica.port(),
                            settings,
                            "-Xmx256m",
                            "-XX:TieredStopAtLevel=1"));
        }
        stopped.forEach(replica -> process(replica).awaitReady());
    }

    /** Stops each replica as a deployment does, and starts this build in its place. */
    void upgrade(List<Replica> old) {
        old.forEach(replica -> process(replica).close());
        old.forEach(releases::remove);
        start(old);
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
