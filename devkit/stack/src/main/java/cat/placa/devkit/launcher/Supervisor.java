package cat.placa.devkit.launcher;

import cat.placa.devkit.stack.JavaProcess;
import cat.placa.devkit.stack.StartException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a child process running. One that keeps dying is given longer and longer before its next try. */
final class Supervisor implements AutoCloseable {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(32);

    private final Supplier<JavaProcess> start;
    private final Consumer<String> report;
    private JavaProcess process;
    private Instant startedAt = Instant.now();
    private Duration pause = FIRST_PAUSE;
    private boolean closed;

    /** Takes over a process that has started well. {@code start} starts another like it. */
    Supervisor(JavaProcess process, Supplier<JavaProcess> start, Consumer<String> report) {
        this.process = process;
        this.start = start;
        this.report = report;
    }

    synchronized void watch() {
        process.onExit(this::restartSoon);
    }

    private synchronized void restartSoon(String exitReport) {
        if (closed) {
            return;
        }
        if (startedAt.plus(LONGEST_PAUSE).isBefore(Instant.now())) {
            pause = FIRST_PAUSE;
        }
        report.accept("%s. Starting it again in %d s.".formatted(exitReport, pause.toSeconds()));
        CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS)
                .execute(this::restart);
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
    }

    private synchronized void restart() {
        if (closed) {
            return;
        }
        startedAt = Instant.now();
        try {
            process = start.get();
            watch();
        } catch (StartException e) {
            restartSoon(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        process.close();
    }
}
