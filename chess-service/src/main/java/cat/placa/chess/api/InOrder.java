package cat.placa.chess.api;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/** Runs tasks side by side, and hands on their results in the order of the tasks. Only a few are under way at once. */
final class InOrder<R> implements AutoCloseable {
    private final ExecutorService threads;
    private final int mostPending;
    private final IOConsumer<R> receiver;
    private final long pulseNanos;
    private final IORunnable pulse;
    private final Queue<CompletableFuture<R>> pending = new ArrayDeque<>();
    private long lastPulse = System.nanoTime();

    /** The receiver runs on the thread that submits. So does {@code pulse}, once in each {@code interval} of the work. */
    InOrder(int threads, int mostPending, IOConsumer<R> receiver, Duration interval, IORunnable pulse) {
        this.pulseNanos = interval.toNanos();
        this.pulse = pulse;
        this.threads = Executors.newFixedThreadPool(threads);
        this.mostPending = mostPending;
        this.receiver = receiver;
    }

    void submit(Supplier<R> task) throws IOException {
        pending.add(CompletableFuture.supplyAsync(task, threads));
        while (pending.size() >= mostPending
                || (!pending.isEmpty() && pending.element().isDone())) {
            handOnNext();
        }
    }

    /** Waits for every task so far. */
    void drain() throws IOException {
        while (!pending.isEmpty()) {
            handOnNext();
        }
    }

    private void handOnNext() throws IOException {
        CompletableFuture<R> next = pending.remove();
        do {
            if (System.nanoTime() - lastPulse >= pulseNanos) {
                pulse.run();
                lastPulse = System.nanoTime();
            }
        } while (!isDoneWithin(next, lastPulse + pulseNanos - System.nanoTime()));
        receiver.accept(next.join());
    }

    private static boolean isDoneWithin(CompletableFuture<?> task, long nanos) {
        return task.isDone()
                || task.thenApply(result -> true)
                        .completeOnTimeout(false, nanos, TimeUnit.NANOSECONDS)
                        .join();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
