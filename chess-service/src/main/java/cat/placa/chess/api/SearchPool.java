package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.search.Budget;
import cat.placa.http.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Bounds the searches that run and wait, so that they never take the processors or threads that check queries need. */
@Singleton
class SearchPool {
    private final Settings settings;

    private final Semaphore admitted;
    private final Semaphore running;
    private final Counter refused;

    SearchPool(Settings settings, MeterRegistry metrics) {
        int atOnce = settings.searchesAtOnce().orElse(Runtime.getRuntime().availableProcessors());
        this.settings = settings;

        this.admitted = new Semaphore(atOnce + settings.searchesWaiting());
        this.running = new Semaphore(atOnce, true);
        this.refused = metrics.counter("chess.searches.refused");
        metrics.gauge("chess.searches.running", running, free -> atOnce - free.availablePermits());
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
            return runAndRelease(time, clientLeft, search);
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
        if (clientLeft.getAsBoolean()) {
            throw new ResponseStream.ClientLeft();
        }
        running.acquireUninterruptibly();
        return runAndRelease(time, clientLeft, search);
    }

    private <T> T runAndRelease(Duration time, BooleanSupplier clientLeft, Function<Budget, T> search) {
        try {
            return search.apply(new Budget(time, clientLeft));
        } finally {
            running.release();
        }
    }

    private Refusal refuse() {
        refused.increment();
        return Refusal.busy("Too many searches are running. Try again.");
    }
}
