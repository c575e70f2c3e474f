package cat.placa.castellers.roster.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Each position, with the names of those who can take it. */
public final class PositionDictionary {
    private final Map<String, List<String>> names = new LinkedHashMap<>();

    /** From lists whose names are in order. */
    public PositionDictionary(Map<String, List<String>> lists) {
        lists.forEach((position, people) -> names.put(position, new ArrayList<>(people)));
        sortPositions();
    }

    /** The sorted dictionary of a roster. */
    public static PositionDictionary of(Roster roster) {
        PositionDictionary dictionary = new PositionDictionary(Map.of());
        // With the people in order, each name is placed once and not once for each of its positions.
        roster.inOrder().forEach(person -> dictionary.add(person.name(), person.positions()));
        dictionary.sortPositions();
        return dictionary;
    }

    /** actualitza_dic_posicions: puts a name at the end of each of these positions' lists, starting those that are new. */
    public void add(String name, List<String> positions) {
        positions.forEach(position ->
                names.computeIfAbsent(position, unseen -> new ArrayList<>()).add(name));
    }

    /** ordena_dic_posicions: puts the positions, and the names of each, in Catalan order. A name added twice stays once. */
    public void sort() {
        names.replaceAll((position, people) -> people.stream()
                .distinct()
                .sorted(CatalanOrder.comparator())
                .collect(Collectors.toCollection(ArrayList::new)));
        sortPositions();
    }

    /** Takes a name out of every list. A position that nobody else can take goes too. */
    public void remove(String name) {
        names.values().forEach(people -> people.remove(name));
        names.values().removeIf(List::isEmpty);
    }

    public Map<String, List<String>> asMap() {
        return Collections.unmodifiableMap(names);
    }

    private void sortPositions() {
        CatalanOrder.sorted(names.keySet())
                .forEach(position -> names.put(position, requireNonNull(names.remove(position))));
    }
}
