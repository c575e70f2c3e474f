package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Recognises the people of a file among those whom a colla knows, so that they keep their ids. */
public final class PersonMatcher {
    private final List<Person> people;
    private final Set<UUID> taken = new HashSet<>();

    /** So that someone is not matched by a version from before they had their number. */
    private final Map<UUID, String> latestNumbers = new HashMap<>();

    public PersonMatcher(Roster file) {
        this.people = new ArrayList<>(file.people());
    }

    /**
     * Matches those who have no id yet: by member number, and then by name unless the two have different numbers.
     * The known people come most recent first, and the first who fits counts.
     */
    public PersonMatcher match(List<Person> known) {
        for (Person person : known) {
            if (person.id() != null && person.memberNumber() != null) {
                latestNumbers.putIfAbsent(person.id(), person.memberNumber());
            }
        }
        matchBy(Person::memberNumber, known);
        matchBy(Person::name, known);
        return this;
    }

    public List<Person> unmatched() {
        return people.stream().filter(person -> person.id() == null).toList();
    }

    /** Those who were not recognised have no id. */
    public Roster roster() {
        return new Roster(people);
    }

    private void matchBy(Function<Person, @Nullable String> key, List<Person> known) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < people.size() && !known.isEmpty(); i++) {
            String value = key.apply(people.get(i));
            if (value != null && people.get(i).id() == null) {
                places.put(value, i);
            }
        }
        for (Person candidate : known) {
            Integer place = places.get(key.apply(candidate));
            if (place != null && canBe(people.get(place), candidate) && taken.add(requireNonNull(candidate.id()))) {
                people.set(place, people.get(place).withId(candidate.id()));
            }
        }
    }

    private boolean canBe(Person person, Person known) {
        String number = person.memberNumber();
        return person.id() == null
                && known.id() != null
                && (number == null || number.equals(latestNumbers.getOrDefault(known.id(), number)));
    }
}
