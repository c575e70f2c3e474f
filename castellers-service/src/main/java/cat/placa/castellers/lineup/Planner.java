package cat.placa.castellers.lineup;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.Person;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a castell. Its aims, in order: keep the pins, fill the most places, move the fewest people, level the floors. */
public final class Planner {
    private static final int MAX_SUBSTITUTES = 50;

    private final String castell;
    private final List<Place> places;
    private final Attendance attendance;

    public Planner(Template template, boolean withNucleus, Attendance attendance) {
        this.castell = template.castell();
        this.places = template.places(withNucleus);
        this.attendance = attendance;
    }

    public Lineup plan(List<Slot> pinned, List<Slot> previous) {
        Map<Place, Integer> pins = pins(pinned);
        PlaceGroups placeGroups = PlaceGroups.byPosition(attendance, places, pins);
        Feasibility feasibility = Feasibility.of(castell, placeGroups, attendance);

        Map<Place, Integer> earlier = earlier(previous);
        Map<Place, Integer> assignments = new HashMap<>(pins);
        assignments.putAll(keptInPlace(placeGroups, earlier, pins));
        assignments.putAll(levelled(PlaceGroups.byFloor(attendance, places, Map.copyOf(assignments))));

        Set<Integer> busy = Set.copyOf(assignments.values());
        List<Slot> slots = places.stream()
                .map(place -> slot(place, assignments.get(place), busy))
                .toList();
        IntStream moved = earlier.entrySet().stream()
                .filter(was -> !was.getValue().equals(assignments.get(was.getKey())))
                .mapToInt(Map.Entry::getValue);
        List<String> irreplaceable = feasibility.feasible() ? irreplaceable(placeGroups) : List.of();
        return new Lineup(
                castell,
                feasibility.feasible(),
                feasibility.missing(),
                slots,
                levels(slots),
                feasibility.shortages(),
                irreplaceable,
                names(moved));
    }

    private Map<Place, Integer> pins(List<Slot> pinned) {
        Map<Place, Integer> pins = new HashMap<>();
        for (Slot slot : pinned) {
            if (slot.name() == null) {
                continue;
            }
            String name = attendance.rosterName(slot.name());
            Place place = placeOf(slot)
                    .orElseThrow(() -> badPin(
                            name,
                            "this line-up has no place " + new Place(slot.position(), slot.floor(), slot.column())));
            int person = attendance.numberOf(name).orElseThrow(() -> badPin(name, "they are not present"));
            if (!attendance.canTake(person, place.position())) {
                throw badPin(name, "the roster does not give them the position " + place.position());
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
            placeOf(slot).ifPresent(place -> person.ifPresent(number -> earlier.put(place, number)));
        }
        return earlier;
    }

    private Map<Place, Integer> keptInPlace(
            PlaceGroups placeGroups, Map<Place, Integer> earlier, Map<Place, Integer> pins) {
        Map<Place, Integer> couldStay = new HashMap<>(earlier);
        couldStay
                .entrySet()
                .removeIf(was -> pins.containsKey(was.getKey())
                        || pins.containsValue(was.getValue())
                        || !attendance.canTake(was.getValue(), was.getKey().position()));
        return couldStay.isEmpty() ? Map.of() : LineupRepair.keptInPlace(placeGroups, couldStay);
    }

    /** Floors run from short to tall and from tall to short in turn, so that the columns come out alike. */
    private Map<Place, Integer> levelled(PlaceGroups placeGroups) {
        Matching matching = new Leveller(placeGroups, attendance).level();
        Map<Place, Integer> assignments = new HashMap<>();
        placeGroups.groups().forEach(group -> {
            Iterator<Place> open = placeGroups.open(group).iterator();
            int direction = placeGroups.places(group).get(0).floor() % 2 == 0 ? -1 : 1;
            matching.membersOf(group)
                    .boxed()
                    .sorted(Comparator.comparingDouble(person -> direction
                            * requireNonNullElse(attendance.person(person).height(), 0.0)))
                    .forEach(person -> assignments.put(open.next(), person));
        });
        return assignments;
    }

    private List<String> irreplaceable(PlaceGroups placeGroups) {
        Matching matching = placeGroups.match();
        return names(placeGroups
                .groups()
                .filter(group -> !matching.hasReserve(group))
                .flatMap(group -> IntStream.concat(placeGroups.fixedIn(group), matching.membersOf(group))));
    }

    private Slot slot(Place place, @Nullable Integer number, Set<Integer> busy) {
        Person person = number == null ? null : attendance.person(number);
        Double height = person == null ? null : person.height();
        List<String> substitutes = attendance
                .ableToTake(place.position())
                .filter(other -> !busy.contains(other))
                .mapToObj(attendance::person)
                .sorted(Comparator.comparingDouble(other -> height == null || other.height() == null
                        ? Double.MAX_VALUE
                        : Math.abs(other.height() - height)))
                .limit(MAX_SUBSTITUTES)
                .map(Person::name)
                .toList();
        return new Slot(
                place.position(),
                place.floor(),
                place.column(),
                person == null ? null : person.name(),
                height,
                substitutes);
    }

    private static List<Lineup.Level> levels(List<Slot> slots) {
        return slots.stream()
                .filter(slot -> slot.floor() > 0)
                .collect(Collectors.groupingBy(Slot::floor, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(floor -> Lineup.Level.of(floor.getKey(), floor.getValue()))
                .toList();
    }

    private Optional<Place> placeOf(Slot slot) {
        return places.stream()
                .filter(place -> place.floor() == slot.floor()
                        && place.column() == slot.column()
                        && attendance.key(place.position()).equals(attendance.key(slot.position())))
                .findFirst();
    }

    private List<String> names(IntStream people) {
        return people.sorted()
                .mapToObj(person -> attendance.person(person).name())
                .toList();
    }

    private static PlanException badPin(String name, String why) {
        return new PlanException("invalid-pin", "'%s' cannot be pinned: %s.".formatted(name, why));
    }
}
