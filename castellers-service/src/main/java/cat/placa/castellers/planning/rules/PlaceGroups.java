package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.Place;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A castell's places, grouped so that those in a group are interchangeable. Each group has the people who are already
 * fixed in it, and the candidates for its open places.
 */
final class PlaceGroups {
    /** A colla's own template may use one position in the trunk and in the pinya, where a child cannot take it. */
    private record Duty(String position, boolean isInAPinya) {}

    private final Attendance attendance;
    private final Map<Place, Integer> fixed;
    private final List<List<Place>> groups;
    private final int[] needs;
    private final int[][] candidates;

    private PlaceGroups(
            Attendance attendance,
            List<Place> places,
            Map<Place, Integer> fixed,
            Set<Integer> leftOut,
            Function<Place, ?> groupKey) {
        this.attendance = attendance;
        this.fixed = fixed;
        this.groups = List.copyOf(places.stream()
                .collect(Collectors.groupingBy(groupKey, LinkedHashMap::new, Collectors.toList()))
                .values());
        this.needs = IntStream.range(0, groups.size())
                .map(group -> open(group).size())
                .toArray();
        BitSet taken = new BitSet();
        fixed.values().forEach(taken::set);
        leftOut.forEach(taken::set);
        this.candidates = groups.stream()
                .map(group -> {
                    BitSet able = attendance.ableToTake(group.get(0));
                    able.andNot(taken);
                    return able.stream().toArray();
                })
                .toArray(int[][]::new);
    }

    static PlaceGroups byPosition(Attendance attendance, List<Place> places, Map<Place, Integer> fixed) {
        return new PlaceGroups(attendance, places, fixed, Set.of(), place -> dutyIn(place, attendance));
    }

    static PlaceGroups byPositionWithout(Attendance attendance, List<Place> places, Set<Integer> leftOut) {
        return new PlaceGroups(attendance, places, Map.of(), leftOut, place -> dutyIn(place, attendance));
    }

    static PlaceGroups byFloor(Attendance attendance, List<Place> places, Map<Place, Integer> fixed) {
        return new PlaceGroups(
                attendance,
                places,
                fixed,
                Set.of(),
                place -> place.castell() + " " + place.part() + " " + place.floor() + " "
                        + attendance.key(place.position()));
    }

    private static Duty dutyIn(Place place, Attendance attendance) {
        return new Duty(attendance.key(place.position()), place.isInAPinya());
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

    /** The candidates of each group. The copy is shallow, so the caller may replace a row but must not modify one. */
    int[][] candidates() {
        return candidates.clone();
    }

    GroupMatching match() {
        return match(candidates);
    }

    GroupMatching match(int[][] allowed) {
        return new GroupMatching(attendance.size(), needs, allowed);
    }
}
