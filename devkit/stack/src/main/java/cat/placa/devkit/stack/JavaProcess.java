package cat.placa.devkit.stack;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A child JVM that writes to a log file. */
public final class JavaProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(25);

    private final String name;
    private final Process process;
    private final Path log;

    private JavaProcess(String name, Process process, Path log) {
        this.name = name;
        this.process = process;
        this.log = log;
    }

    public static JavaProcess start(String name, List<String> arguments, Map<String, String> environment, Path log) {
        // Ctrl-C reaches the whole process group. Children ignore it, so that their parent can stop them in order.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\"", name));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(log.toAbsolutePath().resolveSibling(".").toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()));
        builder.environment().putAll(environment);
        try {
            return new JavaProcess(name, builder.start(), log);
        } catch (IOException e) {
            throw new StartException("Could not start %s: %s".formatted(name, e.getMessage()), e);
        }
    }

    /** Waits until {@code ready} holds. A process that never gets there is killed. */
    public void await(BooleanSupplier ready) {
        Instant deadline = Instant.now().plus(START_LIMIT);
        while (!ready.getAsBoolean()) {
            if (exitsWithin(Duration.ofMillis(50))) {
                throw new StartException(exitReport());
            }
            if (Instant.now().isAfter(deadline)) {
                kill();
                throw new StartException(
                        "%s was not ready in %d s. See %s".formatted(name, START_LIMIT.toSeconds(), log));
            }
        }
    }

    /** Hands {@code listener} a line that says how the process ended, once it has. */
    public void onExit(Consumer<String> listener) {
        var unused = process.onExit().thenRun(() -> listener.accept(exitReport()));
    }

    public long pid() {
        return process.pid();
    }

    /** Sends SIGKILL and waits for the process to end. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Sends SIGTERM, and then SIGKILL if the process does not end in time. */
    @Override
    public void close() {
        process.toHandle().destroy();
        if (!exitsWithin(STOP_LIMIT)) {
            kill();
        }
    }

    private String exitReport() {
        return "%s stopped with status %d. See %s".formatted(name, process.exitValue(), log);
    }

    private boolean exitsWithin(Duration limit) {
        try {
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StartException("Interrupted while waiting for " + name, e);
        }
    }
}
