package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Whole games between two players. The guest follows the stream, resuming wherever it breaks. */
final class GameWorkload implements Workload {
    private static final int SIZE = 5;

    /** Each player's one ship lies on the first two cells of the bottom row. */
    private static final Map<String, Object> FLEET =
            Map.of("ships", List.of(Map.of("x", 0, "y", 0, "length", 2, "orientation", "horizontal")));

    private record Played(Api guest, List<String> expected, List<String> followed) {}

    private final Client client;
    private final History history;
    private final Random random;
    private final Queue<Played> games = new ConcurrentLinkedQueue<>();

    GameWorkload(Client client, History history, long seed) {
        this.client = client;
        this.history = history;
        this.random = new Random(seed);
    }

    @Override
    public void step() {
        JsonNode created = client.require(
                client.root(),
                "POST",
                "/games",
                Map.of("opponent", "human", "rules", Map.of("size", SIZE, "fleet", List.of(2))));
        Api host = client.root().resource("/games", created);
        Api guest = host.as(client.require(host, "POST", "/join", Map.of("invite", created.get("invite")))
                .get("token")
                .asText());
        CompletableFuture<List<String>> followed =
                CompletableFuture.supplyAsync(() -> follow(guest), task -> new Thread(task).start());
        List.of(host, guest).forEach(player -> client.require(player, "PUT", "/fleet", FLEET));
        games.add(new Played(
                guest,
                play(List.of(host, guest)),
                followed.orTimeout(4, TimeUnit.MINUTES).join()));
    }

    /** Plays a game and returns the events that the guest should see, worked out independently of the service. */
    private List<String> play(List<Api> players) {
        List<String> events = new ArrayList<>(List.of(
                "joined {}",
                "placed {\"by\":\"opponent\"}",
                "placed {\"by\":\"you\"}",
                "started {\"by\":\"opponent\"}"));
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, SIZE * SIZE).boxed().toList());
        Collections.shuffle(cells, random);
        int[] hits = new int[2];
        for (int turn = 0; ; turn++) {
            int seat = turn % 2;
            int cell = cells.get(seat == 0 ? turn / 2 : cells.size() - 1 - turn / 2);
            Map<String, Integer> shot = Map.of("x", cell % SIZE, "y", cell / SIZE);
            if (random.nextInt(5) == 0) {
                Client.Answer early = client.retryUntilAnswered(
                        players.get(1 - seat),
                        "POST",
                        "/shots",
                        shot,
                        UUID.randomUUID().toString());
                history.expect(early.outcome() == History.Outcome.REFUSED, "A shot out of turn was taken");
            }
            client.require(players.get(seat), "POST", "/shots", shot);
            hits[seat] += cell < 2 ? 1 : 0;
            String by = seat == 0 ? "opponent" : "you";
            String result = cell >= 2 ? "water" : hits[seat] == 2 ? "sunk" : "hit";
            events.add("shot {\"by\":\"%s\",\"x\":%d,\"y\":%d,\"result\":\"%s\""
                    .formatted(by, cell % SIZE, cell / SIZE, result));
            if (hits[seat] == 2) {
                events.add("finished {\"winner\":\"%s\",\"endedBy\":\"fleet-sunk\"}".formatted(by));
                return events;
            }
            Client.pause(50);
        }
    }

    private List<String> follow(Api player) {
        List<String> events = new CopyOnWriteArrayList<>();
        while (events.stream().noneMatch(event -> event.startsWith("finished"))) {
            StringBuilder event = new StringBuilder();
            client.anyReplica(player)
                    .follow(events.size(), line -> {
                        if (line.startsWith("event: ")) {
                            event.replace(0, event.length(), line.substring("event: ".length()));
                        } else if (line.startsWith("data: ") && line.endsWith("}")) {
                            events.add(event + line.substring("data:".length()).replaceFirst(",\"ship\":.*", ""));
                        }
                    })
                    .exceptionally(broken -> null)
                    .join();
            Client.pause(events.stream().anyMatch(seen -> seen.startsWith("finished")) ? 0 : 200);
        }
        return events;
    }

    @Override
    public void check() {
        for (Played game : games) {
            history.expect(
                    game.followed().equals(game.expected()),
                    "A live stream had %s for %s".formatted(game.followed(), game.expected()));
            history.expect(
                    follow(game.guest()).equals(game.expected()),
                    "The log of %s does not replay as it was played"
                            .formatted(game.guest().prefix()));
        }
        System.out.println(games.size() + " games were played, followed and replayed.");
    }
}
