package cat.placa.chess.file;

import cat.placa.chess.Settings;
import cat.placa.chess.file.rules.puzzle.Reviewer;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.SearchPool;
import cat.placa.chess.search.rules.Budget;
import cat.placa.chess.search.rules.MateProver;
import cat.placa.chess.search.rules.MateSolver;
import cat.placa.chess.search.rules.Verdict;
import cat.placa.http.client.Client;
import cat.placa.http.parameter.Parameters;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs in the pool the searches that files need. */
@Singleton
class FileSearches {
    private final SearchPool pool;
    private final Settings settings;
    private final RoutingContext exchange;

    /** By their depth. A prover costs more to create than most searches do, and only a running search holds one. */
    private final Map<Integer, Queue<MateProver>> idleProvers = new ConcurrentHashMap<>();

    FileSearches(SearchPool pool, Settings settings, RoutingContext exchange) {
        this.pool = pool;
        this.settings = settings;
        this.exchange = exchange;
    }

    /** For the current request, which is refused if the pool is full. */
    Runner runner(@Nullable Integer budgetMs) {
        Duration time = pool.time(budgetMs);
        Client client = Client.of(exchange);
        pool.requireRoom(client);
        return new Runner(client, time, exchange.response()::closed);
    }

    /** For the current request. */
    Reviewer reviewer(int missedMates, @Nullable Integer budgetMs, Reviewer.Selection selection) {
        Parameters.within("missedMates", missedMates, 0, Math.min(settings.maxMissedMates(), settings.maxMateMoves()));
        Runner runner = runner(budgetMs);
        return new Reviewer(
                position -> runner.run(budget -> prove(position, missedMates, budget)),
                (afterMove, moves) -> runner.run(
                                budget -> Optional.ofNullable(MateSolver.isLost(afterMove, moves, budget)))
                        .orElse(null),
                selection,
                settings.missedMatesPerGame());
    }

    private Verdict prove(Position position, int moves, Budget budget) {
        Queue<MateProver> idle = idleProvers.computeIfAbsent(moves, depth -> new ConcurrentLinkedQueue<>());
        MateProver prover = Objects.requireNonNullElseGet(idle.poll(), () -> new MateProver(moves));
        Verdict verdict = prover.prove(position, budget);
        idle.add(prover);
        return verdict;
    }

    /** Runs one request's searches, from any thread. */
    final class Runner {
        private final Client client;
        private final Duration time;
        private final BooleanSupplier clientLeft;
        private final Instant deadline = Instant.now().plus(settings.fileTimeout());

        private Runner(Client client, Duration time, BooleanSupplier clientLeft) {
            this.client = client;
            this.time = time;
            this.clientLeft = clientLeft;
        }

        /** The games that were read before the upload's time ran out get none for their remaining positions. */
        <T> T run(Function<Budget, T> search) {
            return pool.runForFile(client, Instant.now().isAfter(deadline) ? Duration.ZERO : time, clientLeft, search);
        }
    }
}
