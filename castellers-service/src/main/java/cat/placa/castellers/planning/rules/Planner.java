package cat.placa.castellers.planning.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.planning.rules.geometry.CastellLayout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.rules.ErrorCode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fills a castell. Its aims, in order: keep the pins, fill the most places, move the fewest people, level the floors,
 * keep the height rules.
 */
public final class Planner {
    private final String castell;
    private final Extent extent;
    private final List<Place> essentials;
    private final Attendance attendance;
    private final Suitability suitability;

    /** {@code rules} go before the template's own. */
    public Planner(Template template, Extent extent, Attendance attendance, HeightRules rules) {
        this.castell = template.castell();
        this.extent = extent;
        this.essentials = template.places(extent);
        this.attendance = extent == Extent.FULL ? attendance.numberedByHeight() : attendance;
        this.suitability = new Suitability(
                CastellLayout.of(template, extent, attendance::key),
                this.attendance,
                rules.over(template.heightRules()));
    }

    public Lineup plan(List<Slot> pinned, List<Slot> previous) {
        Map<Place, Integer> pins = pins(pinned);
        PlaceGroups placeGroups = PlaceGroups.byPosition(attendance, essentials, pins);
        Feasibility feasibility = Feasibility.of(castell, placeGroups, attendance);

        Map<Place, Integer> earlier = earlier(previous);
        Drafter drafter = new Drafter(suitability, attendance, essentials, earlier);
        Draft draft = extent == Extent.FULL ? drafter.whole(pins, dropouts(previous)) : drafter.essentials(pins);

        IntStream moved = suitability.spots().stream()
                .filter(spot -> earlier.getOrDefault(spot.place(), draft.personAt(spot)) != draft.personAt(spot))
                .mapToInt(spot -> earlier.getOrDefault(spot.place(), Draft.NOBODY));
        return new Lineup(
                castell,
                feasibility.feasible(),
                feasibility.missing(),
                new Slots(draft, attendance, Set.copyOf(pins.values())).all(),
                Levels.of(draft),
                feasibility.shortages(),
                feasibility.feasible() ? irreplaceable(placeGroups) : List.of(),
                names(moved),
                extent == Extent.FULL ? names(draft.spare()) : null);
    }

    /** Judges a line-up as it stands, and moves nobody. Whoever in it is not present leaves their place empty. */
    public Lineup describe(List<Slot> pinned, List<Slot> standing) {
        Map<Place, Integer> people = earlier(standing);
        Draft draft = new Draft(suitability);
        for (Spot spot : draft.spots(spot -> people.containsKey(spot.place()))) {
            draft.put(spot, requireNonNull(people.get(spot.place())));
        }
        PlaceGroups placeGroups = PlaceGroups.byPosition(attendance, essentials, Map.of());
        Feasibility feasibility = Feasibility.of(castell, placeGroups, attendance);
        return new Lineup(
                castell,
                feasibility.feasible(),
                feasibility.missing(),
                new Slots(draft, attendance, Set.copyOf(earlier(pinned).values())).all(),
                Levels.of(draft),
                feasibility.shortages(),
                feasibility.feasible() ? irreplaceable(placeGroups) : List.of(),
                List.of(),
                names(draft.spare()));
    }

    /** Every place that the castell could have, out to the last cordó, with nobody in it. */
    public List<Slot> allSlots() {
        return new Slots(new Draft(suitability), attendance, Set.of()).toTheLastCordo();
    }

    /** The team may put an adult anywhere, and a child in any child's place. */
    public boolean mayBePlacedByHand(Slot slot, String name) {
        return suitability.mayBePlacedByHand(
                spotOf(slot).orElseThrow(), attendance.numberOf(name).orElseThrow());
    }

    private Map<Place, Integer> pins(List<Slot> pinned) {
        Map<Place, Integer> pins = new HashMap<>();
        for (Slot slot : pinned) {
            if (slot.name() == null) {
                continue;
            }
            String name = attendance.rosterName(slot.name());
            Spot spot = spotOf(slot)
                    .orElseThrow(() -> badPin(
                            name,
                            "this line-up has no place "
                                    + Place.describe(slot.position(), slot.floor(), slot.column())));
            Place place = spot.place();
            int person = attendance.numberOf(name).orElseThrow(() -> badPin(name, "they are not present"));
            if (!suitability.mayTake(spot, person)) {
                throw badPin(
                        name,
                        place.isEssential()
                                ? "the roster does not give them the position " + place.position()
                                : "children and musicians do not stand in a pinya");
            }
            if (pins.containsValue(person) || pins.put(place, person) != null) {
                throw badPin(name, "they, or the place " + place + ", are pinned twice");
            }
        }
        return pins;
    }

    /** Who stood where in the previous line-up. Someone who has since left the roster is treated as absent. */
    private Map<Place, Integer> earlier(List<Slot> previous) {
        Map<Place, Integer> earlier = new HashMap<>();
        for (Slot slot : previous) {
            Optional<Integer> person = Optional.ofNullable(slot.name())
                    .flatMap(attendance::numberOf)
                    .filter(number -> !earlier.containsValue(number));
            spotOf(slot).ifPresent(spot -> person.ifPresent(number -> earlier.put(spot.place(), number)));
        }
        return earlier;
    }

    private Set<Place> dropouts(List<Slot> previous) {
        return previous.stream()
                .filter(slot ->
                        slot.name() != null && attendance.numberOf(slot.name()).isEmpty())
                .flatMap(slot -> spotOf(slot).stream())
                .map(Spot::place)
                .collect(Collectors.toSet());
    }

    private List<String> irreplaceable(PlaceGroups placeGroups) {
        GroupMatching matching = placeGroups.match();
        return names(placeGroups
                .groups()
                .filter(group -> !matching.hasReserve(group))
                .flatMap(group -> IntStream.concat(placeGroups.fixedIn(group), matching.membersOf(group))));
    }

    /** A template may use two words for one position, so the word that the slot has goes first. */
    private Optional<Spot> spotOf(Slot slot) {
        return suitability.spots().stream()
                .filter(spot -> spot.place().floor() == slot.floor()
                        && spot.place().column() == slot.column()
                        && attendance.key(spot.place().position()).equals(attendance.key(slot.position())))
                .min(Comparator.comparing(spot -> !spot.place().position().equals(slot.position())));
    }

    private List<String> names(IntStream people) {
        return attendance.names(people);
    }

    private static PlanException badPin(String name, String why) {
        return new PlanException(ErrorCode.INVALID_PIN, "'%s' cannot be pinned: %s.".formatted(name, why));
    }
}
