package cat.placa.devkit.launcher;

import cat.placa.devkit.stack.JavaProcess;
import cat.placa.devkit.stack.LocalKafka;
import cat.placa.devkit.stack.LocalPostgres;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.StartException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the parts named in its arguments from the project in the working directory, and stops them on a signal. */
public final class Launcher {
    private final DataFolder data;
    private final Map<Part, Integer> ports = new EnumMap<>(Part.class);
    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final Map<Part, Map<String, String>> settings = new EnumMap<>(Part.class);
    private final List<Supervisor> supervisors = new ArrayList<>();
    private final Host host = Host.from(System.getenv());
    private volatile boolean stopping;

    private Launcher(DataFolder data) {
        this.data = data;
        running.push(data);
    }

    public static void main(String[] arguments) {
        try {
            Path folder = Path.of(System.getenv().getOrDefault("PLACA_DATA", ".data"));
            new Launcher(DataFolder.claim(folder)).run(Part.neededFor(List.of(arguments)));
        } catch (StartException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private void run(Set<Part> parts) {
        data.stopLeftovers();
        parts.forEach(part -> ports.put(part, part.freePort(System.getenv())));
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        System.out.println("Starting " + parts.stream().map(Part::label).collect(Collectors.joining(", ")) + "...");
        try {
            start();
        } catch (StartException e) {
            if (stopping) {
                return;
            }
            throw e;
        }
        printAddresses();
        supervisors.forEach(Supervisor::watch);
        // Until a signal ends the JVM.
        new Semaphore(0).acquireUninterruptibly();
    }

    private void start() {
        Optional<LocalKafka> kafka = portOf(Part.KAFKA).map(this::startKafka);
        portOf(Part.POSTGRES).ifPresent(this::startPostgres);
        kafka.ifPresent(LocalKafka::awaitReady);
        List<LocalService> services = ports.entrySet().stream()
                .filter(entry -> entry.getKey().isService())
                .map(entry -> startService(entry.getKey(), entry.getValue()))
                .toList();
        services.forEach(LocalService::awaitReady);
    }

    private LocalKafka startKafka(int port) {
        LocalKafka kafka = supervised(
                () -> LocalKafka.start(data.dataOf(Part.KAFKA), port, data.logOf(Part.KAFKA)), LocalKafka::process);
        Part.KAFKA
                .dependents()
                .forEach(part -> settingsOf(part).put("kafka.bootstrap.servers", kafka.bootstrapServers()));

        return kafka;
    }

    private void startPostgres(int port) {
        LocalPostgres postgres =
                closeOnExit(() -> LocalPostgres.start(data.dataOf(Part.POSTGRES), port, data.logOf(Part.POSTGRES)));
        for (Part part : Part.POSTGRES.dependents()) {
            settingsOf(part).putAll(postgres.superuser().provision(part.label()).settings());
        }
    }

    private LocalService startService(Part part, int port) {
        Path module = Path.of(part.label() + "-service");
        settingsOf(part).put(LocalService.HOST, host.address().getHostAddress());
        return supervised(
                        () -> LocalService.start(module, port, settingsOf(part), data.logOf(part), data.marker()),
                        LocalService::process)
                .at(host.local());
    }

    private synchronized <T> T supervised(Supplier<T> start, Function<T, JavaProcess> processOf) {
        requireNotStopping();
        T started = start.get();
        Supervisor supervisor =
                new Supervisor(processOf.apply(started), () -> processOf.apply(start.get()), System.err::println);
        running.push(supervisor);
        supervisors.add(supervisor);
        return started;
    }

    private Map<String, String> settingsOf(Part part) {
        return settings.computeIfAbsent(part, unset -> new HashMap<>());
    }

    private Optional<Integer> portOf(Part part) {
        return Optional.ofNullable(ports.get(part));
    }

    /** Starts something under the lock that stopping takes, so that a signal during start-up leaves nothing behind. */
    private synchronized <T extends AutoCloseable> T closeOnExit(Supplier<T> start) {
        requireNotStopping();
        T started = start.get();
        running.push(started);
        return started;
    }

    private void requireNotStopping() {
        if (stopping) {
            throw new StartException("Stopped while starting.");
        }
    }

    private void printAddresses() {
        System.out.println("\nReady.");
        ports.forEach((part, port) -> {
            Stream<String> addresses =
                    part.isService() ? host.names().stream().map(name -> "http://" + name) : Stream.of("localhost");
            System.out.printf(
                    "  %-11s %s%n",
                    part.label(), addresses.map(address -> address + ":" + port).collect(Collectors.joining("  ")));
        });
        System.out.printf("%nLogs are in %s. Ctrl-C stops everything.%n", data.logs());
    }

    private synchronized void stop() {
        stopping = true;
        System.out.println("Stopping...");
        for (AutoCloseable part : running) {
            try {
                part.close();
            } catch (Exception e) {
                System.err.println("Could not stop cleanly: " + e.getMessage());
            }
        }
    }
}
