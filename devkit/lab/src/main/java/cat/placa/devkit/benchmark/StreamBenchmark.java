package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** How long a shot takes to reach the opponent's stream, with two open streams for each of many games. */
final class StreamBenchmark {
    private static final int GAMES = 1000;
    private static final int SHOTS_A_SECOND = 200;
    private static final int WARM_UP_SHOTS = 30 * SHOTS_A_SECOND;
    private static final int SHOTS = WARM_UP_SHOTS + 15 * SHOTS_A_SECOND;

    /** Four events come before the first shot: the join, the two placements and the start. */
    private static final int FIRST_SHOT_ID = 5;

    private final AtomicLongArray arrivals = new AtomicLongArray(SHOTS);
    private final CountDownLatch outstanding = new CountDownLatch(SHOTS);

    private StreamBenchmark() {}

    static void run(Lab lab) throws InterruptedException {
        Map<String, String> settings = new HashMap<>(lab.database("battleship").settings());
        // All the players come from one address.
        settings.put("battleship.address-share", "100");
        Api service = Api.of(lab.service("battleship-service", settings, "-Xmx256m"));
        new StreamBenchmark().measure(service);
    }

    private void measure(Api service) throws InterruptedException {
        List<List<Api>> games = IntStream.range(0, GAMES)
                .mapToObj(game -> startGame(service, game))
                .toList();
        long start = System.nanoTime();
        IntToLongFunction due = shot -> start + shot * 1_000_000_000L / SHOTS_A_SECOND;
        for (int shot = 0; shot < SHOTS; shot++) {
            TimeUnit.NANOSECONDS.sleep(due.applyAsLong(shot) - System.nanoTime());
            int turn = shot / GAMES;
            HttpRequest request = games.get(shot % GAMES)
                    .get(turn % 2)
                    .request("POST", "/shots", Map.of("x", turn, "y", turn))
                    .build();
            var unused = Api.HTTP.sendAsync(request, HttpResponse.BodyHandlers.discarding());
        }
        Measure.require(outstanding.await(1, TimeUnit.MINUTES), "every shot to arrive");
        // Latency counts from when each shot was due, so that a stall counts against every shot that it delayed.
        double[] millis = IntStream.range(WARM_UP_SHOTS, SHOTS)
                .mapToDouble(shot -> (arrivals.get(shot) - due.applyAsLong(shot)) / 1e6)
                .toArray();
        System.out.printf(
                "  %d streams, %d shots a second: median %.0f ms, p99 %.0f ms%n",
                2 * GAMES, SHOTS_A_SECOND, Measure.percentile(millis, 50), Measure.percentile(millis, 99));
    }

    private List<Api> startGame(Api service, int game) {
        JsonNode created = service.post("/games", Map.of("opponent", "human"));
        Api host = service.resource("/games", created);
        List<Api> players = List.of(
                host,
                host.as(host.post("/join", Map.of("invite", created.get("invite")))
                        .get("token")
                        .asText()));
        players.forEach(player -> Api.expectSuccess(player.request("PUT", "/fleet", Map.of("random", true))));
        for (int seat = 0; seat < 2; seat++) {
            int listener = seat;
            var unused = players.get(seat).follow(FIRST_SHOT_ID - 1, line -> {
                int turn = line.startsWith("id: ")
                        ? Integer.parseInt(line.substring("id: ".length())) - FIRST_SHOT_ID
                        : -1;
                if (turn >= 0 && turn % 2 != listener) {
                    arrivals.set(turn * GAMES + game, System.nanoTime());
                    outstanding.countDown();
                }
            });
        }
        return players;
    }
}
