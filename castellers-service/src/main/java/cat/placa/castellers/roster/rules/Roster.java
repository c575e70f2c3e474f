package cat.placa.castellers.roster.rules;

import java.util.HashSet;
import java.util.List;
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
}
