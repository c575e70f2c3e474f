package cat.placa.chess.api;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/** Runs tasks side by side, and hands on their results in the order of the tasks. Only a few are under way at once. */
final class InOrder<R> implements AutoCloseable {
    private final ExecutorService threads;
    private final int mostPending;
    private final IOConsumer<R> receiver;
    private final Queue<CompletableFuture<R>> pending = new ArrayDeque<>();

    /** The receiver runs on the thread that submits. */
    InOrder(int threads, int mostPending, IOConsumer<R> receiver) {
        this.threads = Executors.newFixedThreadPool(threads);
        this.mostPending = mostPending;
        this.receiver = receiver;
    }

    void submit(Supplier<R> task) throws IOException {
        pending.add(CompletableFuture.supplyAsync(task, threads));
        while (pending.size() >= mostPending
                || (!pending.isEmpty() && pending.element().isDone())) {
            receiver.accept(pending.remove().join());
        }
    }

    /** Waits for every task so far. */
    void drain() throws IOException {
        while (!pending.isEmpty()) {
            receiver.accept(pending.remove().join());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
