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
 * Runs tasks side by side, and hands on their results in the order of the tasks. Those under way share a few permits, of
 * which a heavy task takes several.
 */
final class InOrder<R> implements AutoCloseable {
    private record Task<R>(CompletableFuture<R> result, int permits) {}

    private final ExecutorService threads;

    private final IOConsumer<R> receiver;
    private final long heartbeatNanos;
    private final IORunnable heartbeat;
    private final Queue<Task<R>> pending = new ArrayDeque<>();
    private int freePermits;
    private long lastHeartbeat = System.nanoTime();

    /** The receiver runs on the thread that submits. So does the heartbeat, once in each {@code interval}. */
    InOrder(int threads, int permits, IOConsumer<R> receiver, Duration interval, IORunnable heartbeat) {
        this.heartbeatNanos = interval.toNanos();
        this.heartbeat = heartbeat;
        this.threads = Executors.newFixedThreadPool(threads);
        this.freePermits = permits;
        this.receiver = receiver;
    }

    /** Returns once a permit is free. A task may take more permits than there are. */
    void submit(int permits, Supplier<R> task) throws IOException {
        pending.add(new Task<>(CompletableFuture.supplyAsync(task, threads), permits));
        freePermits -= permits;
        while (!pending.isEmpty()
                && (freePermits <= 0 || pending.element().result().isDone())) {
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
            if (System.nanoTime() - lastHeartbeat >= heartbeatNanos) {
                heartbeat.run();
                lastHeartbeat = System.nanoTime();
            }
        } while (!isDoneWithin(next.result(), lastHeartbeat + heartbeatNanos - System.nanoTime()));
        receiver.accept(next.result().join());
        freePermits += next.permits();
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
