package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.ContestBot;
import cat.placa.devkit.lab.Lab;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** A class's contest on a service that has only just started, as in a lesson, and then again. */
final class ContestBenchmark {
    private static final int BOTS = 24;
    private static final int FLEETS = 200;
    private static final int VOLLEYS_BEFORE_FAILING = 20;

    private enum Habit {
        SOUND,
        WILD,
        CRASHES,
        HANGS;

        /** Two bots have each bad habit. */
        static Habit of(int bot) {
            return List.of(WILD, CRASHES, HANGS).stream()
                    .skip(bot / 2)
                    .findFirst()
                    .orElse(SOUND);
        }
    }

    private ContestBenchmark() {}

    static void run(Lab lab) {
        Api service = Api.of(
                lab.service("battleship-service", lab.database("battleship").settings()));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            hold("First contest", service, lab, threads);
            hold("Second contest", service, lab, threads);
        } finally {
            threads.shutdownNow();
        }
    }

    private static void hold(String title, Api service, Lab lab, ExecutorService threads) {
        JsonNode created = service.post("/contests", Map.of("name", title, "fleets", FLEETS));
        Api organiser = service.resource("/contests", created);
        List<CompletableFuture<ContestBot>> playing = IntStream.range(0, BOTS)
                .mapToObj(bot -> {
                    JsonNode entry =
                            organiser.post("/entries", Map.of("code", created.get("code"), "name", "Bot " + bot));
                    return CompletableFuture.supplyAsync(
                            () -> play(
                                    organiser.as(entry.get("token").asText()),
                                    entry.get("id").asText(),
                                    bot,
                                    lab),
                            threads);
                })
                .toList();
        // The stream ends once the contest has finished and the references have played.
        CompletableFuture<?> projector = Api.HTTP.sendAsync(
                organiser.request("/standings/events").build(), HttpResponse.BodyHandlers.discarding());

        double start = Measure.seconds(() -> organiser.post("/start", Map.of()));
        double play = start + Measure.seconds(() -> playing.forEach(CompletableFuture::join));
        organiser.post("/finish", Map.of());
        double references = play + Measure.seconds(projector::join);

        JsonNode standings = organiser.get("/standings");
        List<ContestBot> bots = playing.stream().map(CompletableFuture::join).toList();
        Measure.require(standings.get("entries").size() == BOTS + 3, "every bot and reference in the standings");
        Measure.require(
                bots.stream().allMatch(bot -> bot.agreesWith(standings, organiser::get)),
                "the standings to equal a recount");
        System.out.printf(
                "  %s: start %.0f ms; %d shots in %.1f s; with the references %.1f s; the recount agrees%n",
                title,
                1000 * start,
                bots.stream().mapToInt(ContestBot::shotsFired).sum(),
                play,
                references);
    }

    private static ContestBot play(Api entry, String id, int number, Lab lab) {
        Habit habit = Habit.of(number);
        ContestBot bot = new ContestBot(id, entry.get("/turn?wait=30"), number);
        int volleys = habit == Habit.CRASHES || habit == Habit.HANGS ? VOLLEYS_BEFORE_FAILING : Integer.MAX_VALUE;
        for (int volley = 0; volley < volleys && !bot.isDone(); volley++) {
            bot.volley(
                    habit == Habit.WILD ? 0.2 : 0,
                    shots -> Api.expectSuccess(entry.request("POST", "/shots", shots)
                            .header("Idempotency-Key", UUID.randomUUID().toString())));
        }
        if (habit == Habit.HANGS) {
            hangInARequest(entry, lab);
        }
        return bot;
    }

    private static void hangInARequest(Api entry, Lab lab) {
        try {
            lab.closeOnExit(new Socket(entry.server().getHost(), entry.server().getPort()))
                    .getOutputStream()
                    .write(
                            "POST %s/shots HTTP/1.1\r\nHost: lab\r\nAuthorization: Bearer %s\r\nContent-Length: 999\r\n\r\n{"
                                    .formatted(entry.prefix(), entry.token())
                                    .getBytes(StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
