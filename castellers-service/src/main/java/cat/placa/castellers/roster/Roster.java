package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who can take which position. No name appears twice. */
public record Roster(List<Person> people) {
    public static final Roster EMPTY = new Roster(List.of());

    public Roster {
        people = List.copyOf(people);
    }

    public List<Person> inOrder() {
        return CatalanOrder.sorted(people, Person::name);
    }

    /** Every position that someone can take, in order. */
    public List<String> positions() {
        Set<String> positions = new HashSet<>();
        people.forEach(person -> positions.addAll(person.positions()));
        return CatalanOrder.sorted(positions);
    }

    /** The position dictionary: each position with the people who can take it, all in Catalan order. */
    public Map<String, List<String>> dictionary() {
        Map<String, List<String>> dictionary = new LinkedHashMap<>();
        positions().forEach(position -> dictionary.put(position, new ArrayList<>()));
        for (Person person : inOrder()) {
            person.positions()
                    .forEach(
                            position -> requireNonNull(dictionary.get(position)).add(person.name()));
        }
        return dictionary;
    }
}
