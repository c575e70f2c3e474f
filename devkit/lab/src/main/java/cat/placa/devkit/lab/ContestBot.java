package cat.placa.devkit.lab;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A bot for the benchmark and the drill. It remembers what it sent and was told, to check the service against. */
public final class ContestBot {
    public record Shot(int board, int x, int y) {}

    private final String id;
    private final int size;
    private final Random random;
    private final Map<Integer, Deque<Shot>> plans = new LinkedHashMap<>();
    private final Map<Integer, List<Shot>> fired = new HashMap<>();

    public ContestBot(String id, JsonNode turn, long seed) {
        this.id = id;
        this.size = turn.at("/rules/size").asInt();
        this.random = new Random(seed);
        for (JsonNode open : turn.get("boards")) {
            int board = open.get("board").asInt();
            List<Shot> cells = new ArrayList<>(IntStream.range(0, size * size)
                    .mapToObj(cell -> new Shot(board, cell % size, cell / size))
                    .toList());
            Collections.shuffle(cells, random);
            plans.put(board, new ArrayDeque<>(cells));
        }
    }

    public boolean isDone() {
        return plans.isEmpty();
    }

    /** Shoots once at each board: at random, beside a hit, or with the given chance off the board. */
    public void volley(double wildness, Function<Object, JsonNode> send) {
        List<Shot> shots = plans.entrySet().stream()
                .map(plan -> random.nextDouble() < wildness
                        ? new Shot(plan.getKey(), size, 0)
                        : plan.getValue().remove())
                .toList();
        JsonNode results = send.apply(Map.of("shots", shots)).get("results");
        for (int i = 0; i < shots.size(); i++) {
            Shot shot = shots.get(i);
            fired.computeIfAbsent(shot.board(), board -> new ArrayList<>()).add(shot);
            if (results.get(i).get("finished").asBoolean()) {
                plans.remove(shot.board());
            } else if (results.get(i).get("result").asText().equals("hit")) {
                tryNeighboursFirst(shot);
            }
        }
    }

    private void tryNeighboursFirst(Shot hit) {
        Deque<Shot> plan = requireNonNull(plans.get(hit.board()));
        for (Shot next : List.copyOf(plan)) {
            if (Math.abs(next.x() - hit.x()) + Math.abs(next.y() - hit.y()) == 1) {
                plan.remove(next);
                plan.addFirst(next);
            }
        }
    }

    /**
     * Whether the stored shots are just those that this bot fired, and its row of the standings is what they give
     * against the revealed ships. It uses none of the service's code.
     */
    public boolean agreesWith(JsonNode standings, Function<String, JsonNode> get) {
        JsonNode boards = get.apply("/entries/" + id + "/boards").get("boards");
        int total = 0;
        int sunk = 0;
        int faults = 0;
        for (JsonNode board : boards) {
            int number = board.get("board").asInt();
            List<Shot> stored = board.get("shots")
                    .valueStream()
                    .map(shot -> new Shot(
                            number, shot.get("x").asInt(), shot.get("y").asInt()))
                    .toList();
            List<Shot> sent = fired.getOrDefault(number, List.of());
            if (!stored.equals(sent.stream().filter(shot -> shot.x() < size).toList())) {
                return false;
            }
            boolean isSunk = board.get("ships")
                    .valueStream()
                    .flatMap(ship -> cells(number, ship))
                    .allMatch(stored::contains);
            total += isSunk ? sent.size() : size * size;
            sunk += isSunk ? 1 : 0;
            faults += sent.size() - stored.size();
        }
        JsonNode row = standings
                .get("entries")
                .valueStream()
                .filter(entry -> entry.get("id").asText().equals(id))
                .findAny()
                .orElseThrow();
        return Math.round(row.get("mean").asDouble() * boards.size()) == total
                && row.get("sunk").asInt() == sunk
                && row.get("faults").asInt() == faults;
    }

    public int shotsFired() {
        return fired.values().stream().mapToInt(List::size).sum();
    }

    private static Stream<Shot> cells(int board, JsonNode ship) {
        int x = ship.get("x").asInt();
        int y = ship.get("y").asInt();
        boolean horizontal = ship.get("orientation").asText().equals("horizontal");
        return IntStream.range(0, ship.get("length").asInt())
                .mapToObj(step -> horizontal ? new Shot(board, x + step, y) : new Shot(board, x, y + step));
    }
}
