package cat.placa.devkit.drill;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;

/** What the clients were told, and what has been found wrong. */
final class History {
    enum Outcome {
        ACKNOWLEDGED,
        REFUSED,
        UNKNOWN
    }

    private final Map<Outcome, LongAdder> counts = new ConcurrentSkipListMap<>();
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private final LongAccumulator slowest503Millis = new LongAccumulator(Math::max, 0);

    void count(Outcome outcome) {
        counts.computeIfAbsent(outcome, first -> new LongAdder()).increment();
    }

    void record503(Duration wait) {
        slowest503Millis.accumulate(wait.toMillis());
    }

    void expect(boolean condition, String otherwise) {
        if (!condition) {
            violations.add(otherwise);
        }
    }

    /**
     * Checks that each request took effect as often as its outcome allows. {@code requests} is keyed by the unique
     * value that each one wrote, and {@code effects} are the values that the service now holds.
     */
    void expectEachOnce(String what, Map<String, Outcome> requests, List<String> effects) {
        Map<String, Long> times =
                effects.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        expect(requests.keySet().containsAll(times.keySet()), "A %s appeared that nobody sent".formatted(what));
        requests.forEach((value, outcome) -> {
            long count = times.getOrDefault(value, 0L);
            boolean isRight = switch (outcome) {
                case ACKNOWLEDGED -> count == 1;
                case REFUSED -> count == 0;
                case UNKNOWN -> count <= 1;
            };
            expect(isRight, "The %s %s was %s, and took effect %d times".formatted(what, value, outcome, count));
        });
    }

    List<String> violations() {
        return List.copyOf(violations);
    }

    String summary() {
        return "Requests: %s. The slowest 503 took %d ms.".formatted(counts, slowest503Millis.get());
    }
}
