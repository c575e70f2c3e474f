package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Lab;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the load, injects the faults, and checks the history. It exits with 1 if anything is wrong. */
public final class Drill {
    private static final int THREADS_FOR_EACH_WORKLOAD = 2;
    private static final Duration SIDE_BY_SIDE = Duration.ofSeconds(20);

    /** How many faults to inject. {@code CALM} stops no server, and so tests only races and repeated requests. {@code UPGRADE} replaces the replicas of an earlier release. */
    private enum Mode {
        CALM(0, 0),
        UPGRADE(0, 0),
        SHORT(3, 5),
        FULL(50, 90);

        private final int kills;
        private final int outageSeconds;

        Mode(int kills, int outageSeconds) {
            this.kills = kills;
            this.outageSeconds = outageSeconds;
        }
    }

    private final History history = new History();
    private final Cluster cluster;
    private final Topic topic;
    private final Faults faults;
    private final RosterWorkload rosters;
    private final List<Workload> workloads;
    private volatile boolean loading = true;
    private int badRecords;

    private Drill(Lab lab, long seed, @Nullable Path release) {
        cluster = new Cluster(lab, release);
        topic = new Topic(cluster.bootstrapServers());
        faults = new Faults(cluster, history, seed);
        Client battleship = new Client(cluster.replicas(Cluster.BATTLESHIP), history, seed);
        rosters = new RosterWorkload(new Client(cluster.replicas(Cluster.CASTELLERS), history, seed), history);
        workloads = new ArrayList<>(
                List.of(new BoardWorkload(battleship, history), new GameWorkload(battleship, history, seed), rosters));
        if (release == null) {
            // The first release has no contests.
            workloads.add(new ContestWorkload(battleship, history, seed));
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (List.of(arguments).equals(List.of("nuisance"))) {
            System.exit(NuisanceDrill.run() ? 0 : 1);
        }
        if (!String.join(" ", arguments).matches("(calm|short|full)( \\d{1,18})?|upgrade .+")) {
            System.err.println("Usage: devkit/drill calm|short|full [SEED] | nuisance | upgrade RELEASE-FOLDER");
            System.exit(2);
        }
        List<String> violations;
        try (Lab lab = new Lab()) {
            System.out.println("Logs are in " + lab.file(""));
            Mode mode = Mode.valueOf(arguments[0].toUpperCase(Locale.ROOT));
            Drill drill = mode == Mode.UPGRADE
                    ? new Drill(lab, 1, Path.of(arguments[1]))
                    : new Drill(lab, arguments.length > 1 ? Long.parseLong(arguments[1]) : 1, null);
            violations = drill.run(mode);
        }
        violations.stream().limit(10).forEach(System.out::println);
        System.out.println(
                violations.isEmpty()
                        ? "Nothing was lost, doubled or left hanging."
                        : violations.size() + " violations.");
        System.exit(violations.isEmpty() ? 0 : 1);
    }

    private List<String> run(Mode mode) throws Exception {
        List<Thread> load = workloads.stream()
                .flatMap(workload -> Stream.generate(() -> new Thread(() -> keepSending(workload)))
                        .limit(THREADS_FOR_EACH_WORKLOAD))
                .toList();
        load.forEach(thread -> thread.setDaemon(true));
        load.forEach(Thread::start);
        announce("Kafka is down at the start");
        cluster.startKafka();
        announce("Bad records among good ones");
        publishBadRecords();
        if (mode == Mode.UPGRADE) {
            upgrade();
        } else if (mode != Mode.CALM) {
            injectFaults(mode);
        }
        announce("Checking");
        loading = false;
        for (Thread thread : load) {
            thread.join();
        }
        check(mode);
        return history.violations();
    }

    private void upgrade() {
        List<Cluster.Replica> first = Stream.of(Cluster.BATTLESHIP, Cluster.CASTELLERS)
                .map(service -> cluster.replicas(service).get(0))
                .toList();
        List<Cluster.Replica> second = cluster.replicas().stream()
                .filter(replica -> !first.contains(replica))
                .toList();
        announce("One replica of each service is upgraded, and migrates its database");
        cluster.upgrade(first);
        Client.pause(SIDE_BY_SIDE.toMillis());
        announce("The old replicas are killed, and start again on the new schema");
        second.forEach(replica -> cluster.process(replica).process().kill());
        cluster.start(second);
        Client.pause(SIDE_BY_SIDE.toMillis());
        announce("The other replicas are upgraded");
        cluster.upgrade(second);
    }

    private void injectFaults(Mode mode) throws IOException, SQLException, InterruptedException {
        announce("The LISTEN connections are cut");
        faults.cutListeners();
        announce("SIGTERM with a stream open");
        faults.terminateWithAStreamOpen();
        announce("PostgreSQL is killed and restarted");
        faults.killPostgres(Duration.ZERO);
        announce("Kafka is killed and restarted");
        faults.killKafka();
        announce("PostgreSQL is away for " + mode.outageSeconds + " s");
        faults.killPostgres(Duration.ofSeconds(mode.outageSeconds));
        announce("A replica is killed, " + mode.kills + " times");
        IntStream.range(0, mode.kills).forEach(kill -> faults.killReplica());
        announce("The topic is replayed from its beginning");
        faults.replayTopic(topic);
    }

    private void publishBadRecords() throws ExecutionException, InterruptedException {
        for (String bad : List.of("not json", "{}", "x".repeat((1 << 20) - 150))) {
            String good = rosters.externalEvent();
            topic.publish(rosters.collaId(), List.of(bad, good, good));
            badRecords++;
        }
    }

    private void check(Mode mode) throws ExecutionException, InterruptedException {
        for (int second = 0; second < 120 && !topic.isConsumed(); second++) {
            Client.pause(1000);
        }
        history.expect(topic.isConsumed(), "The consumers did not catch up");
        workloads.forEach(Workload::check);
        if (mode != Mode.UPGRADE) {
            // The first release publishes none.
            rosters.checkOutcomes(topic);
        }
        history.expect(topic.deadLetters() == badRecords, "The dead letters are not just the bad records");
        System.out.println(history.summary());
    }

    private void keepSending(Workload workload) {
        while (loading) {
            try {
                workload.step();
            } catch (RuntimeException e) {
                history.expect(false, e.toString());
            }
            Client.pause(60);
        }
    }

    /** Lets the load run undisturbed for a few seconds, and then prints the next step. */
    private static void announce(String step) {
        Client.pause(3000);
        System.out.println(LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS) + " " + step);
    }
}
