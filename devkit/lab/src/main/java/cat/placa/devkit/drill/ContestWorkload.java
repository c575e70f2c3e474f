package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.ContestBot;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** Holds small contests from start to finish. Their standings must equal a recount of the shots that were answered. */
final class ContestWorkload implements Workload {
    private static final int BOTS = 2;
    private static final int REFERENCES = 3;

    /** Between volleys, so that a contest is under way when a fault comes. */
    private static final int PAUSE_MILLIS = 60;

    private record Held(Api organiser, List<ContestBot> bots) {}

    private final Client client;
    private final History history;
    private final Random random;
    private final Queue<Held> held = new ConcurrentLinkedQueue<>();

    ContestWorkload(Client client, History history, long seed) {
        this.client = client;
        this.history = history;
        this.random = new Random(seed);
    }

    @Override
    public void step() {
        JsonNode created = client.require(
                client.root(),
                "POST",
                "/contests",
                Map.of("name", "Drill", "fleets", 10, "minutes", 60, "rules", Map.of("preset", "small")));
        Api organiser = client.root().resource("/contests", created);
        List<JsonNode> entries = IntStream.range(0, BOTS)
                .mapToObj(bot -> client.require(
                        organiser, "POST", "/entries", Map.of("code", created.get("code"), "name", "Bot " + bot)))
                .toList();
        client.require(organiser, "POST", "/start", Map.of());
        held.add(new Held(
                organiser,
                entries.stream()
                        .map(entry -> play(
                                organiser.as(entry.get("token").asText()),
                                entry.get("id").asText()))
                        .toList()));
    }

    private ContestBot play(Api entry, String id) {
        ContestBot bot = new ContestBot(id, client.get(entry, "/turn?wait=5"), random.nextLong());
        while (!bot.isDone()) {
            bot.volley(0.05, shots -> fire(entry, shots));
            Client.pause(PAUSE_MILLIS);
        }
        return bot;
    }

    /** Now and then it sends the volley once more, as if the answer had been lost. */
    private JsonNode fire(Api entry, Object shots) {
        String key = UUID.randomUUID().toString();
        Client.Answer answer = client.retryUntilAnswered(entry, "POST", "/shots", shots, key);
        if (answer.outcome() != History.Outcome.ACKNOWLEDGED) {
            throw new IllegalStateException("A good volley was refused: " + answer.body());
        }
        if (random.nextInt(10) == 0) {
            history.expect(
                    client.retryUntilAnswered(entry, "POST", "/shots", shots, key)
                            .equals(answer),
                    "A repeated volley got another answer");
        }
        return answer.body();
    }

    @Override
    public void check() {
        history.expect(!held.isEmpty(), "No contest was held");
        for (Held contest : held) {
            JsonNode standings = finalStandings(contest.organiser());
            history.expect(standings.get("status").asText().equals("finished"), "A contest did not finish");
            history.expect(
                    standings.get("entries").size() == BOTS + REFERENCES, "A contest lacks an entry or a reference");
            history.expect(
                    contest.bots().stream()
                            .allMatch(
                                    bot -> bot.agreesWith(standings, route -> client.get(contest.organiser(), route))),
                    "A contest's standings differ from a recount");
        }
        System.out.println("Contests held and recounted: " + held.size());
    }

    private JsonNode finalStandings(Api organiser) {
        JsonNode standings = client.get(organiser, "/standings");
        for (int second = 0; second < 30 && standings.get("referencesPending").asBoolean(); second++) {
            Client.pause(1000);
            standings = client.get(organiser, "/standings");
        }
        return standings;
    }
}
