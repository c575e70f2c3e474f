package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.http.Parameters;
import cat.placa.chess.http.Problems;
import cat.placa.chess.search.Budget;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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

    Duration budget(@Nullable String budgetMs) {
        int most = Math.toIntExact(settings.maxBudget().toMillis());
        return Duration.ofMillis(Parameters.whole("budgetMs", budgetMs, 1, most)
                .orElse(Math.toIntExact(settings.defaultBudget().toMillis())));
    }

    /** Runs a search soon, or refuses it. Its time starts when it does, and ends when the client leaves. */
    <T> T run(Duration time, HttpServerResponse client, Function<Budget, T> search) throws InterruptedException {
        if (!admitted.tryAcquire()) {
            throw refuse();
        }
        try {
            if (!running.tryAcquire(settings.searchPatience().toMillis(), TimeUnit.MILLISECONDS)) {
                throw refuse();
            }
            return runAndRelease(time, client, search);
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
    <T> T runInTurn(Duration time, HttpServerResponse client, Function<Budget, T> search) {
        if (client.closed()) {
            throw new ResponseStream.ClientLeft();
        }
        running.acquireUninterruptibly();
        return runAndRelease(time, client, search);
    }

    private <T> T runAndRelease(Duration time, HttpServerResponse client, Function<Budget, T> search) {
        try {
            return search.apply(new Budget(time, client::closed));
        } finally {
            running.release();
        }
    }

    private HttpProblem refuse() {
        refused.increment();
        return Problems.of(503, "busy", "Too many searches are running. Try again.");
    }
}
