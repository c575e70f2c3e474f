package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.search.Budget;
import cat.placa.chess.search.MateSolver;
import cat.placa.http.Parameters;
import cat.placa.http.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the searches that run and wait, so that they never take the processors or threads that check queries need.
 *
 * <p>A query never waits for a file. The searches of files have a line of their own, and one starts only when the queries
 * leave a place free. So for the length of one budget, up to twice {@link #size} searches may share the processors.
 */
@Singleton
class SearchPool {
    private final Settings settings;

    private final int size;
    private final Semaphore admitted;
    private final Semaphore running;
    private final Semaphore runningForFiles;
    private final Counter refused;

    SearchPool(Settings settings, MeterRegistry metrics) {
        int atOnce = settings.searchesAtOnce().orElseGet(SearchPool::whatTheMachineHolds);
        this.settings = settings;

        this.size = atOnce;
        this.runningForFiles = new Semaphore(atOnce, true);
        this.admitted = new Semaphore(atOnce + settings.searchesWaiting());
        this.running = new Semaphore(atOnce, true);
        this.refused = metrics.counter("chess.searches.refused");
        metrics.gauge("chess.searches.running", this, SearchPool::searchesRunning);
    }

    /** One for each processor, as long as twice that many leave a third of the heap free. */
    private static int whatTheMachineHolds() {
        long byMemory = Runtime.getRuntime().maxMemory() / 3 / MateSolver.MEMORY_BYTES;
        return (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), byMemory));
    }

    int size() {
        return size;
    }

    /** The time of one search. */
    Duration time(@Nullable Integer budgetMs) {
        int most = Math.toIntExact(settings.maxBudget().toMillis());
        return budgetMs == null
                ? settings.defaultBudget()
                : Duration.ofMillis(Parameters.within("budgetMs", budgetMs, 1, most));
    }

    /** Runs a search soon, or refuses it. Its time starts when it does, and ends when the client leaves. */
    <T> T run(Duration time, BooleanSupplier clientLeft, Function<Budget, T> search) throws InterruptedException {
        if (!admitted.tryAcquire()) {
            throw refuse();
        }
        try {
            if (!running.tryAcquire(settings.searchPatience().toMillis(), TimeUnit.MILLISECONDS)) {
                throw refuse();
            }
            try {
                return search.apply(new Budget(time, clientLeft));
            } finally {
                running.release();
            }
        } finally {
            admitted.release();
        }
    }

    /** Refuses a file that would add its searches to a full pool. */
    void requireRoom() {
        if (admitted.availablePermits() == 0) {
            throw refuse();
        }
    }

    /** For a file whose answer has begun, and which can no longer be refused. It takes its turn for each position. */
    <T> T runInTurn(Duration time, BooleanSupplier clientLeft, Function<Budget, T> search) {
        runningForFiles.acquireUninterruptibly();
        try {
            // This waits behind the queries, and takes no place from the next one.
            running.acquireUninterruptibly();
            running.release();
            if (clientLeft.getAsBoolean()) {
                throw new ResponseStream.ClientLeft();
            }
            return search.apply(new Budget(time, clientLeft));
        } finally {
            runningForFiles.release();
        }
    }

    private int searchesRunning() {
        return 2 * size - running.availablePermits() - runningForFiles.availablePermits();
    }

    private Refusal refuse() {
        refused.increment();
        return Refusal.busy("Too many searches are running. Try again.");
    }
}
