package cat.placa.castellers.roster.rules.reconciliation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds people by a key, in a time that does not grow with how many share it. */
final class EvidenceIndex {
    /** A name that more people have says nothing of who is meant. */
    private static final int MOST_NAMESAKES = 20;

    private final Map<String, List<Evidence>> byKey;

    EvidenceIndex(List<Evidence> people, Function<Evidence, List<String>> keys) {
        this.byKey = new HashMap<>(2 * people.size());
        for (Evidence person : people) {
            for (String key : keys.apply(person)) {
                byKey.merge(
                        key,
                        List.of(person),
                        (earlier, one) -> earlier.size() > MOST_NAMESAKES
                                ? earlier
                                : Stream.concat(earlier.stream(), one.stream()).toList());
            }
        }
    }

    static EvidenceIndex byName(List<Evidence> people) {
        return new EvidenceIndex(people, person -> person.names);
    }

    static Map<String, Evidence> byNumber(List<Evidence> people) {
        Map<String, Evidence> holders = new HashMap<>();
        people.stream()
                .filter(person -> person.number != null)
                .forEach(person -> holders.putIfAbsent(person.number, person));
        return holders;
    }

    /** Those whose names agree with the row's, leaving aside names that are too common. */
    List<Evidence> agreeingWith(Evidence row) {
        List<Evidence> found = new ArrayList<>(1);
        for (String name : row.names) {
            List<Evidence> people = get(name);
            for (Evidence person : people.size() > MOST_NAMESAKES ? List.<Evidence>of() : people) {
                if (row.agreesWith(person) && !found.contains(person)) {
                    found.add(person);
                }
            }
        }
        return found;
    }

    /** The first few who have this key. */
    List<Evidence> get(String key) {
        return byKey.getOrDefault(key, List.of());
    }
}
