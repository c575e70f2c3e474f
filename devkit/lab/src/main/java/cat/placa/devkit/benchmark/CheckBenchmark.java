package cat.placa.devkit.benchmark;

import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.stack.LocalService;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Compares {@code GET /check} with a fixed-reply route, then measures its latency while the search pool is full. */
final class CheckBenchmark {
    private static final int CONNECTIONS = 32;
    private static final int SEARCHERS = 24;

    private CheckBenchmark() {}

    static void run(Lab lab) throws IOException {
        Path script = Wrk.script(
                lab.file("check.lua"),
                variedPositions()
                        .map(fen ->
                                "'GET', '/api/v1/check?fen=" + URLEncoder.encode(fen, StandardCharsets.UTF_8) + "'"));
        LocalService chess = lab.service("chess-service", Map.of());
        LocalService fixed = lab.service("devkit/baseline", Map.of());
        double[] rates = Measure.medians(
                4,
                5,
                () -> Wrk.run(chess.address(), script, CONNECTIONS, 3).perSecond(),
                () -> Wrk.run(fixed.address(), script, CONNECTIONS, 3).perSecond());
        System.out.printf("  %.0f requests/s; a fixed reply %.0f; %.2fx%n", rates[0], rates[1], rates[0] / rates[1]);

        AtomicInteger refused = new AtomicInteger();
        ScheduledExecutorService searchers = Executors.newScheduledThreadPool(SEARCHERS);
        for (int i = 0; i < SEARCHERS; i++) {
            var unused = searchers.scheduleWithFixedDelay(
                    () -> {
                        HttpRequest.Builder search =
                                Api.of(chess).request("/perft?depth=12&fen=" + FenReader.START.replace(' ', '_'));
                        refused.addAndGet(
                                Api.send(search, HttpResponse.BodyHandlers.discarding())
                                                        .statusCode()
                                                == 503
                                        ? 1
                                        : 0);
                    },
                    0,
                    200,
                    TimeUnit.MILLISECONDS);
        }
        double p99 = Measure.medians(
                1, 3, () -> Wrk.run(chess.address(), script, CONNECTIONS, 3).p99Millis())[0];
        searchers.shutdownNow();
        Measure.require(refused.get() > 0, "a full pool");
        System.out.printf("  With the search pool full: p99 %.1f ms%n", p99);
    }

    private static Stream<String> variedPositions() {
        Random random = new Random(1);
        Position start = Position.of(FenReader.read(FenReader.START));
        UnaryOperator<Position> step = position -> {
            MoveList moves = MoveList.of(position);
            return moves.size() == 0 || position.moveNumber() > 60
                    ? start
                    : position.after(moves.get(random.nextInt(moves.size())));
        };
        return Stream.iterate(start, step).limit(5000).map(FenWriter::write);
    }
}
