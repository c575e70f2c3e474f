package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.stack.Ports;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a well-behaved client, alone and then beside each nuisance, on one replica of each service with the shipped heap. */
final class NuisanceDrill {
    private static final Duration ALONE = Duration.ofSeconds(1);
    private static final Duration BESIDE = Duration.ofSeconds(4);
    private static final String START = "fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w";

    private int failures;

    private NuisanceDrill() {}

    /** Whether the well-behaved client was always served. */
    static boolean run() throws IOException {
        NuisanceDrill drill = new NuisanceDrill();
        try (Lab lab = new Lab()) {
            System.out.println("Logs are in " + lab.file(""));
            System.out.println(
                    "| Nuisance | Well-behaved request | Alone, median | Beside it, median | Slowest | Failed |");
            System.out.println("|---|---|---|---|---|---|");
            drill.chess(Api.of(lab.service("chess-service", Map.of())));
            drill.battleship(Api.of(
                    lab.service("battleship-service", lab.database("battleship").settings())));
            int kafka = Ports.anyFree();
            lab.kafka(kafka);
            Map<String, String> settings =
                    new HashMap<>(lab.database("castellers").settings());
            settings.put("kafka.bootstrap.servers", Ports.LOOPBACK + ":" + kafka);
            drill.castellers(Api.of(lab.service("castellers-service", settings)));
        }
        return drill.failures == 0;
    }

    private void chess(Api chess) throws IOException {
        Runnable game = () -> chess.post("/pgn", bytes("1. e4 e5 *"));
        compare(
                "16 stalled PGN uploads",
                "A game",
                game,
                them -> them.open(16, chess, "POST", "/pgn", 1 << 20, bytes("1. e4 ")));
        compare(
                "16 PGN answers never read",
                "A game",
                game,
                them -> them.post(16, chess, "/pgn", bytes("1. e4 e5 *\n\n".repeat(100_000))));
        compare(
                "40 searches of 10 s",
                "A mate search",
                () -> chess.get("/mate?maxMoves=2&" + START),
                them -> them.get(40, chess, "/perft?depth=20&budgetMs=10000&" + START));
    }

    private void battleship(Api service) throws IOException {
        Api theirs = service.create("/games", Map.of("opponent", "human"));
        Api ours = service.create("/games", Map.of("opponent", "human"));
        compare(
                "5,000 streams with one token",
                "Opening a stream",
                () -> openStream(ours),
                them -> them.get(5000, theirs, "/events"));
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
                them -> them.open(2, theirs, "POST", "/uploads", 20 << 20, padded));
        compare(
                "1,000 long polls",
                "An upload, until applied",
                () -> upload(ours, usual),
                them -> them.get(1000, theirs, "/uploads/" + UUID.randomUUID() + "?wait=5"));
        compare(
                "16 reads of 200,000 people, never read",
                "Reading 300 people",
                read,
                them -> them.get(16, theirs, "/people"));
        compare(
                "16 restores of 200,000 people",
                "Reading 300 people",
                read,
                them -> them.post(16, theirs, "/versions/1/restore", new byte[0]));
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

    private static void openStream(Api game) {
        HttpResponse<Stream<String>> answer = Api.send(game.request("/events"), HttpResponse.BodyHandlers.ofLines());
        try (Stream<String> lines = answer.body()) {
            if (lines.noneMatch(line -> line.startsWith("event:"))) {
                throw new IllegalStateException(answer.toString());
            }
        }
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

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
