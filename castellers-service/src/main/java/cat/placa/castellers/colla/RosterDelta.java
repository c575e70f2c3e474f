package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The rows that turn one stored roster into another: people to write, and people to hide. */
record RosterDelta(List<Person> written, List<Person> removed) {
    /** Empty where it is better or safer to store {@code wanted} whole. */
    static Optional<RosterDelta> between(Roster stored, Roster wanted) {
        Map<String, Person> left = new HashMap<>();
        stored.people().forEach(person -> left.put(person.name(), person));
        List<Person> written = new ArrayList<>();
        for (Person person : wanted.people()) {
            Person namesake = left.remove(person.name());
            if (namesake != null && !Objects.equals(namesake.id(), person.id())) {
                // One's row would hide the other's, who would come back if the first were erased.
                return Optional.empty();
            }
            if (!person.equals(namesake)) {
                written.add(person);
            }
        }
        return written.size() + left.size() > wanted.people().size() / 2
                ? Optional.empty()
                : Optional.of(new RosterDelta(written, List.copyOf(left.values())));
    }
}
