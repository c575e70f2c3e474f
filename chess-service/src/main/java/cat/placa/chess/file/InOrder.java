package cat.placa.chess.file;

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

/**
 * Runs tasks side by side, and hands on their results in the order of the tasks. Those under way share a few places, of
 * which a heavy task takes several.
 */
final class InOrder<R> implements AutoCloseable {
    private record Task<R>(CompletableFuture<R> result, int places) {}

    private final ExecutorService threads;

    private final IOConsumer<R> receiver;
    private final long pulseNanos;
    private final IORunnable pulse;
    private final Queue<Task<R>> pending = new ArrayDeque<>();
    private int freePlaces;
    private long lastPulse = System.nanoTime();

    /** The receiver runs on the thread that submits. So does {@code pulse}, once in each {@code interval} of the work. */
    InOrder(int threads, int places, IOConsumer<R> receiver, Duration interval, IORunnable pulse) {
        this.pulseNanos = interval.toNanos();
        this.pulse = pulse;
        this.threads = Executors.newFixedThreadPool(threads);
        this.freePlaces = places;
        this.receiver = receiver;
    }

    /** Returns once a place is free. A task may take more places than there are. */
    void submit(int places, Supplier<R> task) throws IOException {
        pending.add(new Task<>(CompletableFuture.supplyAsync(task, threads), places));
        freePlaces -= places;
        while (!pending.isEmpty()
                && (freePlaces <= 0 || pending.element().result().isDone())) {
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
        Task<R> next = pending.remove();
        do {
            if (System.nanoTime() - lastPulse >= pulseNanos) {
                pulse.run();
                lastPulse = System.nanoTime();
            }
        } while (!isDoneWithin(next.result(), lastPulse + pulseNanos - System.nanoTime()));
        receiver.accept(next.result().join());
        freePlaces += next.places();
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
