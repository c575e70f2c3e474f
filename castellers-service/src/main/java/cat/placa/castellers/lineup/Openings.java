package cat.placa.castellers.lineup;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A castell's places in groups of like ones, with who is already fixed in them and who else could be. */
final class Openings {
    private final Attendance attendance;
    private final Map<Place, Integer> fixed;
    private final List<List<Place>> groups;
    private final int[] needs;
    private final int[][] candidates;

    private Openings(
            Attendance attendance, List<Place> places, Map<Place, Integer> fixed, Function<Place, String> likeness) {
        this.attendance = attendance;
        this.fixed = fixed;
        this.groups = List.copyOf(places.stream()
                .collect(Collectors.groupingBy(likeness, LinkedHashMap::new, Collectors.toList()))
                .values());
        this.needs = IntStream.range(0, groups.size())
                .map(group -> open(group).size())
                .toArray();
        BitSet taken = new BitSet();
        fixed.values().forEach(taken::set);
        this.candidates = groups.stream()
                .map(group -> attendance
                        .ableToTake(group.get(0).position())
                        .filter(person -> !taken.get(person))
                        .toArray())
                .toArray(int[][]::new);
    }

    static Openings byPosition(Attendance attendance, List<Place> places, Map<Place, Integer> fixed) {
        return new Openings(attendance, places, fixed, place -> attendance.key(place.position()));
    }

    static Openings byFloor(Attendance attendance, List<Place> places, Map<Place, Integer> fixed) {
        return new Openings(attendance, places, fixed, place -> place.floor() + " " + attendance.key(place.position()));
    }

    IntStream groups() {
        return IntStream.range(0, groups.size());
    }

    List<Place> places(int group) {
        return groups.get(group);
    }

    List<Place> open(int group) {
        return groups.get(group).stream()
                .filter(place -> !fixed.containsKey(place))
                .toList();
    }

    IntStream fixedIn(int group) {
        return groups.get(group).stream()
                .map(fixed::get)
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue);
    }

    int need(int group) {
        return needs[group];
    }

    /** For each group. The caller may replace its rows, but not change them. */
    int[][] candidates() {
        return candidates.clone();
    }

    Matching match() {
        return match(candidates);
    }

    Matching match(int[][] allowed) {
        return new Matching(attendance.size(), needs, allowed);
    }
}
