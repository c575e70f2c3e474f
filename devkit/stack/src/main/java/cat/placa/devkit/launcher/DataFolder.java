package cat.placa.devkit.launcher;

import cat.placa.devkit.stack.KafkaBroker;
import cat.placa.devkit.stack.StartException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Where the data and the logs last between runs. One launcher holds it at a time. */
final class DataFolder implements AutoCloseable {
    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    static DataFolder claim(Path path) {
        try {
            Files.createDirectories(path.resolve("logs"));
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new StartException(
                        "Another ./run is using %s. Stop it, or set PLACA_DATA to another folder.".formatted(path));
            }
            return new DataFolder(path.toRealPath(), lock);
        } catch (IOException e) {
            throw new StartException("Cannot write to %s. Set PLACA_DATA to a folder that you own.".formatted(path), e);
        }
    }

    Path dataOf(Part part) {
        return root.resolve(part.label());
    }

    Path logs() {
        return root.resolve("logs");
    }

    Path logOf(Part part) {
        return logs().resolve(part.label() + ".log");
    }

    /** A JVM option that marks a service as started from this folder. */
    String marker() {
        return "-Dplaca.data=" + root;
    }

    /** Ends what a launcher that was killed left running. The lock shows that nobody else owns those processes. */
    void stopLeftovers() {
        List<ProcessHandle> leftovers =
                ProcessHandle.allProcesses().filter(this::runsFromHere).toList();
        if (leftovers.isEmpty()) {
            return;
        }
        System.out.println("Stopping what an earlier run left behind...");
        leftovers.forEach(ProcessHandle::destroy);
        for (ProcessHandle process : leftovers) {
            // PostgreSQL waits for its clients, so services get less time than it does.
            int seconds = argumentsOf(process).contains(marker()) ? 10 : 30;
            awaitExit(process, seconds);
        }
    }

    private void awaitExit(ProcessHandle process, int seconds) {
        Instant deadline = Instant.now().plusSeconds(seconds);
        // An ended process that nobody has reaped still counts as alive, but no longer has arguments.
        while (runsFromHere(process)) {
            if (Instant.now().isAfter(deadline)) {
                process.destroyForcibly();
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }

    private boolean runsFromHere(ProcessHandle process) {
        List<String> arguments = argumentsOf(process);
        boolean isPostgres = process.info().command().orElse("").endsWith("/postgres");
        return arguments.contains(marker())
                || (isPostgres && arguments.contains(dataOf(Part.POSTGRES).toString()))
                || (arguments.contains(KafkaBroker.class.getName())
                        && arguments.contains(dataOf(Part.KAFKA).toString()));
    }

    private static List<String> argumentsOf(ProcessHandle process) {
        return process.info().arguments().map(List::of).orElse(List.of());
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
