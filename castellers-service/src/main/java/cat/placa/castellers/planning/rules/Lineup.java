package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.HeightRule;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who stands where, and what follows from that. Each finding is worked out when it is asked for. */
public final class Lineup {
    static final int MAX_EVEN_SPREAD_MM = 50;

    /**
     * How level a floor of the trunk is. An inner pilar and a folre do not count.
     *
     * @param spread in cm, from its lowest shoulder to its highest; null where none is measured
     * @param lean in cm, how far the columns' summed heights differ up to this floor; null above the columns, and
     *     where a height is lacking
     */
    public record Level(
            int floor,
            @Nullable Double spread,
            boolean uneven,
            int unmeasured,
            @Nullable Double lean) {}

    private final String castell;
    private final Draft draft;
    private final Attendance attendance;
    private final PlaceGroups placeGroups;
    private final Substitutes substitutes;

    /** Feasibility is judged by the {@code placeGroups}. The {@code immovable} are nobody's substitutes. */
    Lineup(String castell, Draft draft, Attendance attendance, PlaceGroups placeGroups, Set<Integer> immovable) {
        this.castell = castell;
        this.draft = draft;
        this.attendance = attendance;
        this.placeGroups = placeGroups;
        this.substitutes = new Substitutes(draft, immovable);
    }

    /** Leaves out the places of the outer cordons that the people do not reach. */
    public List<Spot> spots() {
        int edge = draft.outermostCordo();
        return draft.spots(spot -> spot.place().isEssential() || spot.cordo() < edge || !draft.isVacant(spot));
    }

    /** The places that are taken. */
    public Map<Place, UUID> people() {
        return draft.spots(spot -> !draft.isVacant(spot)).stream()
                .collect(Collectors.toMap(Spot::place, spot -> attendance.idOf(draft.personAt(spot))));
    }

    public Optional<UUID> personAt(Spot spot) {
        return draft.isVacant(spot) ? Optional.empty() : Optional.of(attendance.idOf(draft.personAt(spot)));
    }

    /** People outside the line-up, or further out in its cordons, who can take the spot. The best fit comes first. */
    public List<UUID> substitutes(Spot spot) {
        return attendance.idsOf(substitutes.of(spot));
    }

    /** The height rules that whoever stands on the spot breaks. */
    public List<HeightRule> warnings(Spot spot) {
        return spot.link() != null && draft.hasFault(spot) ? List.of(spot.link().rule()) : List.of();
    }

    /** How many warnings there are in all. */
    public int faults() {
        return draft.faults();
    }

    public List<Level> floors() {
        return Levels.of(draft);
    }

    public Feasibility feasibility() {
        return Feasibility.of(castell, placeGroups, attendance);
    }

    /** Those whose absence alone would make a feasible castell infeasible. */
    public List<UUID> irreplaceable() {
        GroupMatching matching = placeGroups.match();
        return attendance.idsOf(placeGroups
                .groups()
                .filter(group -> matching.missing() == 0 && !matching.hasReserve(group))
                .flatMap(group -> IntStream.concat(placeGroups.fixedIn(group), matching.membersOf(group))));
    }

    /** Those who had a place in the previous line-up, are present, and do not keep it. */
    public List<UUID> movedSince(Previous previous) {
        return draft.suitability().spots().stream()
                .flatMap(spot -> Stream.ofNullable(previous.people().get(spot.place()))
                        .filter(person ->
                                attendance.includes(person) && attendance.numberOf(person) != draft.personAt(spot)))
                .toList();
    }

    /** Those who are present and have no place. */
    public List<UUID> unplaced() {
        return attendance.idsOf(draft.spare());
    }
}
