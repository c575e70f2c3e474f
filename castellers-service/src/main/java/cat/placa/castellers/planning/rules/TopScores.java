package cat.placa.castellers.planning.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Finds the few best of many people without sorting them all. */
final class TopScores {
    record Entry(int person, long score) {}

    private static final Comparator<Entry> WORST_FIRST =
            Comparator.comparingLong(Entry::score).thenComparingInt(entry -> -entry.person());

    private TopScores() {}

    static Optional<Integer> first(IntStream people, IntToLongFunction score) {
        return best(1, people, score).stream().findFirst().map(Entry::person);
    }

    /** The highest scores first. Among equals, the lowest number comes first. */
    static List<Entry> best(int count, IntStream people, IntToLongFunction score) {
        PriorityQueue<Entry> best = new PriorityQueue<>(WORST_FIRST);
        people.forEach(person -> {
            Entry entry = new Entry(person, score.applyAsLong(person));
            if (best.size() < count) {
                best.add(entry);
            } else if (WORST_FIRST.compare(entry, best.element()) > 0) {
                best.remove();
                best.add(entry);
            }
        });
        return best.stream().sorted(WORST_FIRST.reversed()).toList();
    }
}
