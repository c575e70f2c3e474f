package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.Slot;
import cat.placa.castellers.roster.rules.Person;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Has the planner fill, repair or judge a saved line-up. */
public final class Redrafting {
    private final SavedLineup lineup;

    public Redrafting(SavedLineup lineup) {
        this.lineup = lineup;
    }

    /**
     * Drafts a new line-up from this one, which is of an earlier attempt. Its pins do not carry over. One that was left
     * half filled only shows who came first, and cordons with many gaps are better drawn up anew.
     */
    public SavedLineup nextAttempt() {
        List<Person> available = lineup.turnout().available();
        Planner planner = lineup.planner(available);
        List<Slot> earlier = isHalfFilled() ? List.of() : standing(slot -> true);
        Lineup kept = planner.plan(List.of(), earlier);
        Set<String> names = available.stream().map(Person::name).collect(Collectors.toSet());
        if (warnings(kept) == 0 || earlier.stream().allMatch(slot -> names.contains(slot.name()))) {
            return saved(kept, List.of());
        }
        Lineup newCordons = planner.plan(List.of(), standing(SavedLineup::isEssential));
        return saved(warnings(newCordons) < warnings(kept) ? newCordons : kept, List.of());
    }

    /** Replaces those who are absent for these reasons, fills the gaps and places latecomers, moving the fewest. */
    public SavedLineup repaired(Set<Absence> replaced) {
        Predicate<Slot> stays =
                slot -> lineup.absenceIn(slot).filter(replaced::contains).isEmpty();
        List<Slot> pins = pins(stays);
        Planner planner = plannerWith(stays);
        Lineup kept = planner.plan(pins, standing(slot -> true));
        if (isHalfFilled() && unevenFloors(kept) > 0) {
            Lineup levelled = planner.plan(pins, List.of());
            return saved(unevenFloors(levelled) < unevenFloors(kept) ? levelled : kept, pins);
        }
        return saved(kept, pins);
    }

    /** Keeps only the pins. */
    public SavedLineup levelled() {
        Predicate<Slot> stays = slot -> isPinned(slot) && !hasDroppedOut(slot);
        List<Slot> pins = pins(stays);
        return saved(plannerWith(stays).plan(pins, List.of()), pins);
    }

    /** The line-up as it stands. Dropouts are still in their slots, but count for nothing else. */
    public Lineup described() {
        List<Slot> standing = standing(slot -> true);
        Lineup counted =
                plannerWith(slot -> !hasDroppedOut(slot)).describe(pins(slot -> !hasDroppedOut(slot)), standing);
        Set<String> dropouts =
                standing(this::hasDroppedOut).stream().map(Slot::name).collect(Collectors.toSet());
        if (dropouts.isEmpty()) {
            return counted;
        }
        // As pins, the dropouts are nobody's substitutes.
        Lineup drawn =
                plannerWith(slot -> true).describe(standing(slot -> isPinned(slot) || hasDroppedOut(slot)), standing);
        return new Lineup(
                drawn.castell(),
                counted.feasible(),
                counted.missing(),
                drawn.slots(),
                drawn.floors(),
                counted.shortages(),
                counted.irreplaceable(),
                List.of(),
                drawn.unplaced());
    }

    /** Plans with the available people, and with those in these slots. A pin gives its holder the place's position. */
    private Planner plannerWith(Predicate<Slot> included) {
        Map<String, Person> people = new HashMap<>();
        lineup.turnout().available().forEach(person -> people.put(person.name(), person));
        for (Slot slot : taken(included)) {
            Person person = personIn(slot);
            List<String> positions = new ArrayList<>(person.positions());
            if (pinHolds(slot) && lineup.lacksPosition(slot)) {
                positions.add(slot.position());
            }
            people.put(person.name(), SavedLineup.uninjured(person, positions));
        }
        return lineup.planner(people.values());
    }

    private List<Slot> pins(Predicate<Slot> included) {
        return standing(included.and(this::pinHolds));
    }

    /** A pin lapses if the roster has since made its holder a child or a musician. */
    private boolean pinHolds(Slot slot) {
        return isPinned(slot) && lineup.canStand(slot, personIn(slot));
    }

    /** As the planner takes them. */
    private List<Slot> standing(Predicate<Slot> included) {
        return taken(included).stream()
                .map(slot -> Slot.of(
                        slot.position(),
                        slot.floor(),
                        slot.column(),
                        personIn(slot).name()))
                .toList();
    }

    private List<Slot> taken(Predicate<Slot> included) {
        return lineup.outline().stream()
                .filter(slot -> lineup.placementIn(slot).isPresent() && included.test(slot))
                .toList();
    }

    private SavedLineup saved(Lineup planned, List<Slot> pins) {
        Set<String> pinned = pins.stream().map(Slot::name).collect(Collectors.toSet());
        Map<String, Placement> placements = new HashMap<>();
        for (Slot slot : planned.slots()) {
            if (slot.name() != null) {
                UUID person = lineup.turnout().named(slot.name()).id();
                placements.put(
                        SavedLineup.idOf(slot), new Placement(person, slot.position(), pinned.contains(slot.name())));
            }
        }
        return lineup.with(placements);
    }

    private Person personIn(Slot slot) {
        return lineup.personIn(slot).orElseThrow().person();
    }

    private boolean isPinned(Slot slot) {
        return lineup.placementIn(slot).filter(Placement::pinned).isPresent();
    }

    private boolean hasDroppedOut(Slot slot) {
        return lineup.absenceIn(slot).equals(Optional.of(Absence.DROPPED_OUT));
    }

    private boolean isHalfFilled() {
        return lineup.vacancies().stream().anyMatch(slot -> slot.floor() > 0);
    }

    private static long unevenFloors(Lineup planned) {
        return planned.floors().stream().filter(Lineup.Level::uneven).count();
    }

    private static int warnings(Lineup planned) {
        return planned.slots().stream()
                .mapToInt(slot -> requireNonNull(slot.warnings()).size())
                .sum();
    }
}
