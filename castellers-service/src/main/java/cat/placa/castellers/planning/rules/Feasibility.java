package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Template;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Whether a castell can be built, and the proof where it cannot.
 *
 * @param missing the fewest people that it lacks
 */
public record Feasibility(String castell, boolean feasible, int missing, List<Shortage> shortages) {
    /** These positions together need more people than can take any of them. Those pinned elsewhere do not count. */
    public record Shortage(List<String> positions, int needed, int available, List<UUID> people) {}

    public static Feasibility of(Template template, boolean withNucleus, Attendance attendance) {
        return of(
                template.castell(),
                PlaceGroups.byPosition(attendance, template.places(Extent.of(withNucleus)), Map.of()),
                attendance);
    }

    static Feasibility of(String castell, PlaceGroups placeGroups, Attendance attendance) {
        GroupMatching matching = placeGroups.match();
        List<Shortage> shortages = matching.understaffedGroups().stream()
                .map(groups -> {
                    List<Place> places = groups.stream()
                            .boxed()
                            .flatMap(group -> placeGroups.places(group).stream())
                            .toList();
                    List<UUID> people = attendance.idsOf(groups.stream()
                            .flatMap(group -> IntStream.concat(placeGroups.fixedIn(group), matching.membersOf(group))));
                    return new Shortage(
                            places.stream().map(Place::position).distinct().toList(),
                            places.size(),
                            people.size(),
                            people);
                })
                .toList();
        return new Feasibility(castell, matching.missing() == 0, matching.missing(), shortages);
    }
}
