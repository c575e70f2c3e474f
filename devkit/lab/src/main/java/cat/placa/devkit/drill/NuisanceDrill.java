package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.ContestBot;
import cat.placa.devkit.lab.Lab;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Times a well-behaved client, alone and then beside each nuisance, on one replica of each service with the shipped heap. */
final class NuisanceDrill {
    private static final Duration ALONE = Duration.ofSeconds(1);
    private static final Duration BESIDE = Duration.ofSeconds(4);
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w";
    private static final String PLAY = "A new game, until its first event";
    private static final byte[] NO_BODY = {};

    private int failures;

    private NuisanceDrill() {}

    /** Whether the well-behaved client was always served, beside nuisances that were too. */
    static boolean run() throws IOException {
        NuisanceDrill drill = new NuisanceDrill();
        try (Lab lab = new Lab()) {
            System.out.println("Logs are in " + lab.file(""));
            System.out.println(
                    "| Nuisance | Well-behaved request | Alone, median | Beside it, median | Slowest | Failed |");
            System.out.println("|---|---|---|---|---|---|");
            drill.chess(Api.of(lab.service("chess-service", Map.of())));
            Api battleship = Api.of(
                    lab.service("battleship-service", lab.database("battleship").settings()));
            drill.games(battleship);
            drill.contests(battleship);
            drill.castellers(Api.of(lab.service("castellers-service", lab.castellersSettings("castellers"))));
        }
        return drill.failures == 0;
    }

    private void chess(Api chess) throws IOException {
        Runnable game = () -> chess.post("/pgn", bytes("1. e4 e5 *"));
        compare(
                "16 stalled PGN uploads",
                "A game",
                game,
                them -> them.stall(16, chess, "/pgn", 1 << 20, bytes("1. e4 ")));
        compare(
                "16 PGN answers never read",
                "A game",
                game,
                them -> them.post(16, chess, "/pgn", bytes("1. e4 e5 *\n\n".repeat(100_000))));
        byte[] packed = gzip(bytes("1. e4 e5 *\n\n".repeat(100_000)), 100);
        compare("16 packed files of 120 MB, never read", "A game", game, them -> them.post(16, chess, "/pgn", packed));
        Runnable search = () -> chess.get("/mate?maxMoves=2&fen=" + START);
        compare(
                "40 searches of 10 s",
                "A mate search",
                search,
                them -> them.get(40, chess, "/perft?depth=20&budgetMs=10000&fen=" + START)
                        .expecting(503));
        compare(
                "16 files of 1,000 hard problems",
                "A mate search",
                search,
                them -> them.post(
                        16,
                        chess,
                        "/mates?maxMoves=20&budgetMs=500",
                        bytes((START.replace('_', ' ') + "\n").repeat(1000))));
        compare(
                "16 files searched for missed mates",
                "A mate search",
                search,
                them -> them.post(
                        16,
                        chess,
                        "/pgn?missedMates=6&budgetMs=100",
                        bytes("1. e4 e5 2. Qh5 Ke7 3. Nf3 *\n\n".repeat(5000))));
    }

    private void games(Api service) throws IOException {
        Runnable play = () -> playUntilAnEvent(service);
        Api waiting = service.create("/games", Map.of("opponent", "human"));
        compare("5,000 streams with one token", PLAY, play, them -> them.get(5000, waiting, "/events"));
        compare(
                "2,000 requests for advice",
                PLAY,
                play,
                them -> them.post(2000, service, "/advice", bytes("{\"rules\": {\"size\": 26}, \"shots\": []}")));

        Api played =
                service.create("/games", Map.of("opponent", "computer", "level", "easy", "rules", Map.of("size", 26)));
        Api.expectSuccess(played.request("PUT", "/fleet", Map.of("random", true)));
        for (int cell = 0; cell < 100; cell++) {
            played.post("/shots", Map.of("x", cell % 26, "y", cell / 26));
        }
        played.post("/resign", NO_BODY);
        compare("200 reviews of a long game", PLAY, play, them -> them.get(200, played, "/review"));
    }

    private void contests(Api service) throws IOException {
        Runnable play = () -> playUntilAnEvent(service);
        Map<String, Object> crowded = Map.of("name", "Nuisance", "fleets", 500, "rules", Map.of("preset", "russian"));
        compare(
                "30 new contests of 500 crowded fleets",
                PLAY,
                play,
                them -> them.post(
                                30,
                                service,
                                "/contests",
                                bytes(Api.JSON.valueToTree(crowded).toString()))
                        .expecting(201));

        Api practising = service.create("/contests", crowded);
        List<Api> students = join(practising, 20);
        compare(
                "100 practices at such fleets",
                PLAY,
                play,
                them -> students.forEach(student -> them.post(5, student, "/practice", NO_BODY)));

        // Its references play all the while, so its streams are woken every second.
        Api large = service.create("/contests", Map.of("name", "Nuisance", "fleets", 1000));
        Api winner = join(large, 100).get(0);
        large.post("/start", NO_BODY);
        compare(
                "1,000 streams of 100 entries' standings",
                PLAY,
                play,
                them -> them.get(1000, large, "/standings/events"));

        String entry = winner.get("/standings").at("/entries/0/id").asText();
        ContestBot bot = new ContestBot(entry, winner.get("/turn"), 1);
        while (!bot.isDone()) {
            bot.volley(0, volley -> winner.post("/shots", volley));
        }
        large.post("/finish", NO_BODY);
        compare(
                "50 replays of 1,000 boards, never read",
                PLAY,
                play,
                them -> them.get(50, large, "/entries/" + entry + "/boards"));
    }

    private void castellers(Api service) throws IOException {
        Api theirs = service.create("/colles", Map.of("name", "Nuisance"));
        Api ours = service.create("/colles", Map.of("name", "Well-behaved"));
        byte[] huge = roster(200_000);
        byte[] usual = roster(300);
        byte[] padded = bytes(new String(usual, StandardCharsets.UTF_8) + "\n".repeat(300 << 10));
        upload(theirs, huge);
        upload(ours, usual);
        Runnable read = () -> ours.get("/people");

        compare(
                "2 stalled uploads that declare 20 MB",
                "A 300 KB upload, until applied",
                () -> upload(ours, padded),
                them -> them.stall(2, theirs, "/uploads", 20 << 20, padded));
        compare(
                "1,000 long polls",
                "An upload, until applied",
                () -> upload(ours, usual),
                them -> them.get(1000, theirs, "/uploads/" + UUID.randomUUID() + "?wait=5")
                        .expecting(503));
        compare(
                "16 reads of 200,000 people, never read",
                "Reading 300 people",
                read,
                them -> them.get(16, theirs, "/people"));
        compare(
                "16 restores of 200,000 people",
                "Reading 300 people",
                read,
                them -> them.post(16, theirs, "/versions/1/restore", NO_BODY));
        compare(
                "2 previews of 200,000 people",
                "A preview of 300",
                () -> ours.post("/preview", usual),
                them -> them.post(2, theirs, "/preview", huge));
    }

    private void compare(String nuisance, String request, Runnable wellBehaved, Consumer<Nuisance> begin)
            throws IOException {
        // The first round warms the route up.
        time(wellBehaved, ALONE);
        List<Double> alone = time(wellBehaved, ALONE);
        try (Nuisance them = new Nuisance()) {
            begin.accept(them);
            int before = failures;
            List<Double> beside = time(wellBehaved, BESIDE);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.0f ms | %.0f ms | %.0f ms | %d of %d |%n",
                    nuisance,
                    request,
                    alone.get(alone.size() / 2),
                    beside.get(beside.size() / 2),
                    beside.get(beside.size() - 1),
                    failures - before,
                    beside.size());
            if (!them.wasServed()) {
                failures++;
                System.err.println("No request of this nuisance had the answer that was due.");
            }
        }
    }

    /** Milliseconds, in rising order. */
    private List<Double> time(Runnable request, Duration period) {
        List<Double> times = new ArrayList<>();
        for (Instant end = Instant.now().plus(period); Instant.now().isBefore(end); Client.pause(30)) {
            long start = System.nanoTime();
            try {
                request.run();
            } catch (IllegalStateException | UncheckedIOException e) {
                failures++;
                System.err.println(e.getMessage());
            }
            times.add((System.nanoTime() - start) / 1e6);
        }
        return times.stream().sorted().toList();
    }

    /** With a last event's id the stream has no snapshot, so it needs the readers that all streams share. */
    private static void playUntilAnEvent(Api service) {
        Api game = service.create("/games", Map.of("opponent", "computer"));
        HttpResponse<Stream<String>> answer =
                Api.send(game.request("/events").header("Last-Event-ID", "0"), HttpResponse.BodyHandlers.ofLines());
        try (Stream<String> lines = answer.body()) {
            if (lines.noneMatch(line -> line.startsWith("event:"))) {
                throw new IllegalStateException(answer.toString());
            }
        }
    }

    private static List<Api> join(Api contest, int entries) {
        String code = contest.get("").get("code").asText();
        return IntStream.range(0, entries)
                .mapToObj(i -> contest.post("/entries", Map.of("code", code, "name", "Bot " + i)))
                .map(entry -> contest.as(entry.get("token").asText()))
                .toList();
    }

    private static void upload(Api colla, byte[] file) {
        JsonNode outcome =
                colla.get("/uploads/" + colla.post("/uploads", file).get("id").asText() + "?wait=30");
        if (!outcome.get("status").asText().equals("applied")) {
            throw new IllegalStateException(outcome.toString());
        }
    }

    private static byte[] roster(int people) {
        return bytes(IntStream.range(0, people)
                .mapToObj("Persona%d pinya baixos\n"::formatted)
                .collect(Collectors.joining()));
    }

    private static byte[] gzip(byte[] piece, int times) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            for (int i = 0; i < times; i++) {
                gzip.write(piece);
            }
        }
        return packed.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
