package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Fires concurrent shots at one board. Each aims at a different cell, so that its effect can be traced. */
final class BoardWorkload implements Workload {
    private static final int SIZE = 100;

    private record Target(Api board, Map<String, History.Outcome> shots) {}

    private final Client client;
    private final History history;
    private final AtomicInteger next = new AtomicInteger();
    private final Map<Integer, Target> targets = new ConcurrentHashMap<>();

    BoardWorkload(Client client, History history) {
        this.client = client;
        this.history = history;
    }

    @Override
    public void step() {
        int number = next.getAndIncrement();
        Target target = targets.computeIfAbsent(
                number / (SIZE * SIZE),
                full -> new Target(
                        client.root()
                                .resource(
                                        "/boards",
                                        client.require(client.root(), "POST", "/boards", Map.of("size", SIZE))),
                        new ConcurrentHashMap<>()));
        int x = number % SIZE;
        int y = number / SIZE % SIZE;
        target.shots().put(x + "," + y, client.write(target.board(), "/shots", Map.of("x", x, "y", y)));
    }

    @Override
    public void check() {
        for (Target target : targets.values()) {
            List<String> stored = client.get(target.board(), "/shots")
                    .valueStream()
                    .map(shot -> shot.get("x") + "," + shot.get("y"))
                    .toList();
            history.expectEachOnce("shot", target.shots(), stored);
            history.expect(
                    client.get(target.board(), "").get("shots").asInt() == stored.size(),
                    "A board's count differs from its list of shots");
        }
    }
}
