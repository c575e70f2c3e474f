package cat.placa.castellers.gathering;

import cat.placa.castellers.gathering.rules.Attendee;
import cat.placa.castellers.gathering.rules.Turnout;
import cat.placa.castellers.roster.rules.CatalanOrder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The names under which a gathering's people are shown. A guest or a leaver may be a member's namesake, and then whoever
 * comes later in the turnout gets a number, as in "Marc (2)".
 */
public final class ShownNames {
    private final Turnout turnout;
    private final Set<String> taken = new HashSet<>();
    private final Map<UUID, String> numbered = new HashMap<>();

    public ShownNames(Turnout turnout) {
        this.turnout = turnout;
        for (Attendee attendee : turnout.everyone()) {
            String name = attendee.name();
            for (int number = 2; !taken.add(name); number++) {
                name = "%s (%d)".formatted(attendee.name(), number);
                numbered.put(attendee.id(), name);
            }
        }
    }

    public String of(UUID person) {
        return numbered.getOrDefault(person, turnout.get(person).name());
    }

    /** In Catalan order. */
    public List<String> inOrder(List<UUID> people) {
        return CatalanOrder.sorted(people.stream().map(this::of).toList());
    }

    boolean isTaken(String name) {
        return taken.contains(name);
    }
}
