package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.roster.rules.Person;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Everyone who may come to one gathering, and who among them can be planned with. */
public final class Turnout {
    private final Map<UUID, Attendee> byId = new LinkedHashMap<>();

    private final boolean checkInHasBegun;

    /** Their order counts only between namesakes. */
    public Turnout(List<Attendee> attendees) {
        attendees.forEach(attendee -> byId.put(attendee.id(), attendee));
        this.checkInHasBegun = attendees.stream().anyMatch(Attendee::isPresent);
    }

    /** In the order given. */
    public List<Attendee> everyone() {
        return List.copyOf(byId.values());
    }

    public Optional<Attendee> find(UUID person) {
        return Optional.ofNullable(byId.get(person));
    }

    public Attendee get(UUID person) {
        return requireNonNull(byId.get(person));
    }

    public boolean checkInHasBegun() {
        return checkInHasBegun;
    }

    /** Those who are present or, while nobody is, those who said yes. */
    public List<Person> available() {
        return availableAnd(Set.of());
    }

    List<Person> availableAnd(Set<UUID> others) {
        return byId.values().stream()
                .filter(attendee -> isAvailable(attendee) || others.contains(attendee.id()))
                .map(Attendee::person)
                .toList();
    }

    private boolean isAvailable(Attendee attendee) {
        return !attendee.hasDroppedOut() && (checkInHasBegun ? attendee.isPresent() : attendee.answer() == Answer.YES);
    }

    Optional<Absence> absenceOf(UUID person) {
        Attendee attendee = get(person);
        if (attendee.hasDroppedOut()) {
            return Optional.of(Absence.DROPPED_OUT);
        }
        return checkInHasBegun && !attendee.isPresent() ? Optional.of(Absence.NOT_ARRIVED) : Optional.empty();
    }
}
