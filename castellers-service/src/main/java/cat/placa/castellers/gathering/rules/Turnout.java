package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.roster.rules.CatalanOrder;
import cat.placa.castellers.roster.rules.Person;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Everyone who may come to one gathering, and who among them can be planned with. */
public final class Turnout {
    private final Map<UUID, Attendee> byId = new HashMap<>();
    private final Map<String, Attendee> byName = new HashMap<>();
    private final boolean checkInHasBegun;

    /** The planner tells people apart by name, so whoever has that of an earlier one in the list gets a number. */
    public Turnout(List<Attendee> attendees) {
        for (Attendee attendee : attendees) {
            Attendee distinct = attendee;
            for (int number = 2; byName.containsKey(distinct.name()); number++) {
                distinct = attendee.named("%s (%d)".formatted(attendee.name(), number));
            }
            byId.put(distinct.id(), distinct);
            byName.put(distinct.name(), distinct);
        }
        this.checkInHasBegun = attendees.stream().anyMatch(Attendee::isPresent);
    }

    /** The roster and the guests. */
    public List<Attendee> inOrder() {
        return CatalanOrder.sorted(
                byId.values().stream()
                        .filter(attendee -> attendee.origin() != Attendee.Origin.FORMER)
                        .toList(),
                Attendee::name);
    }

    public Optional<Attendee> find(UUID person) {
        return Optional.ofNullable(byId.get(person));
    }

    Attendee get(UUID person) {
        return requireNonNull(byId.get(person));
    }

    Attendee named(String name) {
        return requireNonNull(byName.get(name));
    }

    public boolean hasSomeoneCalled(String name) {
        return byName.containsKey(name);
    }

    public boolean checkInHasBegun() {
        return checkInHasBegun;
    }

    /** Those who are present or, while nobody is, those who said yes. */
    public List<Person> available() {
        return byId.values().stream()
                .filter(attendee -> !attendee.hasDroppedOut())
                .filter(attendee -> checkInHasBegun ? attendee.isPresent() : attendee.answer() == Answer.YES)
                .map(Attendee::person)
                .toList();
    }

    Optional<Absence> absenceOf(UUID person) {
        Attendee attendee = get(person);
        if (attendee.hasDroppedOut()) {
            return Optional.of(Absence.DROPPED_OUT);
        }
        return checkInHasBegun && !attendee.isPresent() ? Optional.of(Absence.NOT_ARRIVED) : Optional.empty();
    }
}
