package cat.placa.castellers.roster.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** What it takes to get from one roster to another, in Catalan order. Someone who has another name or id is removed and added. */
public record Difference(List<Person> added, List<Person> removed, List<Changed> changed) {
    public record Changed(Person before, Person after) {}

    public static Difference between(Roster before, Roster after) {
        Map<String, Person> gone = before.people().stream().collect(Collectors.toMap(Person::name, person -> person));
        List<Person> added = new ArrayList<>();
        List<Changed> changed = new ArrayList<>();
        for (Person person : after.inOrder()) {
            Person known = gone.get(person.name());
            if (known == null || !Objects.equals(known.id(), person.id())) {
                added.add(person);
                continue;
            }
            gone.remove(person.name());
            if (!known.isSameAs(person)) {
                changed.add(new Changed(known, person));
            }
        }
        return new Difference(added, CatalanOrder.sorted(gone.values(), Person::name), changed);
    }
}
