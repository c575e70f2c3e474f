package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.Previous;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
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
        Map<Place, UUID> earlier = isHalfFilled() ? Map.of() : standing(spot -> true);
        Lineup kept = planner.plan(Map.of(), Previous.of(earlier));
        Set<UUID> ids = available.stream().map(Person::id).collect(Collectors.toSet());
        if (kept.faults() == 0 || ids.containsAll(earlier.values())) {
            return saved(kept, Map.of());
        }
        Lineup newCordons =
                planner.plan(Map.of(), Previous.of(standing(spot -> spot.place().isEssential())));
        return saved(newCordons.faults() < kept.faults() ? newCordons : kept, Map.of());
    }

    /** Replaces those who are absent for these reasons, fills the gaps and places latecomers, moving the fewest. */
    public SavedLineup repaired(Set<Absence> replaced) {
        Predicate<Spot> stays =
                spot -> lineup.absenceIn(spot).filter(replaced::contains).isEmpty();
        Map<Place, UUID> pins = standing(stays.and(this::pinHolds));
        Planner planner = plannerWith(standing(stays));
        Lineup kept = planner.plan(pins, Previous.of(standing(spot -> true)));
        if (isHalfFilled() && unevenFloors(kept) > 0) {
            Lineup levelled = planner.plan(pins, Previous.NONE);
            return saved(unevenFloors(levelled) < unevenFloors(kept) ? levelled : kept, pins);
        }
        return saved(kept, pins);
    }

    /** Keeps only the pins. */
    public SavedLineup levelled() {
        Predicate<Spot> stays = spot -> isPinned(spot) && !hasDroppedOut(spot);
        Map<Place, UUID> pins = standing(stays.and(this::pinHolds));
        return saved(plannerWith(standing(stays)).plan(pins, Previous.NONE), pins);
    }

    /** The line-up as it stands. Dropouts are still in their places, but count for nothing else. */
    public Lineup described() {
        Map<Place, UUID> standing = standing(spot -> true);
        return plannerWith(standing)
                .describe(
                        standing,
                        standing(this::pinHolds),
                        Set.copyOf(standing(this::hasDroppedOut).values()));
    }

    /** Plans with the available people, and with these. */
    private Planner plannerWith(Map<Place, UUID> standing) {
        return lineup.planner(lineup.turnout().availableAnd(Set.copyOf(standing.values())));
    }

    private Map<Place, UUID> standing(Predicate<Spot> included) {
        return lineup.outline().stream()
                .filter(spot -> lineup.placementIn(spot).isPresent() && included.test(spot))
                .collect(Collectors.toMap(Spot::place, this::personIn));
    }

    private SavedLineup saved(Lineup planned, Map<Place, UUID> pins) {
        Map<String, Placement> placements = new HashMap<>();
        for (Spot spot : planned.spots()) {
            Place place = spot.place();
            planned.personAt(spot)
                    .ifPresent(person -> placements.put(
                            place.id(), new Placement(person, place.position(), pins.containsKey(place))));
        }
        return lineup.with(placements);
    }

    private UUID personIn(Spot spot) {
        return lineup.placementIn(spot).orElseThrow().person();
    }

    private boolean isPinned(Spot spot) {
        return lineup.placementIn(spot).filter(Placement::pinned).isPresent();
    }

    /** A pin lapses if the roster has since made its holder a child or a musician. */
    private boolean pinHolds(Spot spot) {
        return isPinned(spot) && lineup.canStand(spot, personIn(spot));
    }

    private boolean hasDroppedOut(Spot spot) {
        return lineup.absenceIn(spot).equals(Optional.of(Absence.DROPPED_OUT));
    }

    private boolean isHalfFilled() {
        return lineup.vacancies().stream().anyMatch(spot -> spot.place().floor() > 0);
    }

    private static long unevenFloors(Lineup planned) {
        return planned.floors().stream().filter(Lineup.Level::uneven).count();
    }
}
