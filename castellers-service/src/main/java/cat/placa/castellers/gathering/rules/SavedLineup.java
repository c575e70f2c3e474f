package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.Slot;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A castell of one gathering: who has which place, by the ids of slots and people. It changes only when it is edited,
 * whoever drops out. Each edit gives a new one, and {@link Redrafting} has the edits that need the planner.
 */
public final class SavedLineup {
    private final Blueprint blueprint;
    private final Synonyms synonyms;
    private final Turnout turnout;
    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<String, Placement> placements;

    public SavedLineup(Blueprint blueprint, Synonyms synonyms, Turnout turnout, Map<String, Placement> placements) {
        this.blueprint = blueprint;
        this.synonyms = synonyms;
        this.turnout = turnout;
        blueprint.planner(List.of(), synonyms).allSlots().forEach(slot -> slots.put(idOf(slot), slot));
        this.placements = new HashMap<>(placements);
        // An earlier line-up may have had other places, and guests.
        this.placements.keySet().retainAll(slots.keySet());
        this.placements
                .values()
                .removeIf(placement -> turnout.find(placement.person()).isEmpty());
    }

    /** By the id of the slot. */
    public Map<String, Placement> placements() {
        return Map.copyOf(placements);
    }

    /** Whoever stands in either place takes the other, and is pinned there. */
    public SavedLineup swap(String first, String second) {
        Map<String, Placement> changed = new HashMap<>(placements);
        Placement fromFirst = changed.remove(idOf(slot(first)));
        Placement fromSecond = changed.remove(idOf(slot(second)));
        if (fromFirst != null) {
            changed.put(second, byHand(slot(second), fromFirst.person()));
        }
        if (fromSecond != null) {
            changed.put(first, byHand(slot(first), fromSecond.person()));
        }
        return with(changed);
    }

    /** The person leaves any other place, and is pinned in this one. Null empties it. */
    public SavedLineup place(String slotId, @Nullable UUID person) {
        Slot slot = slot(slotId);
        Map<String, Placement> changed = new HashMap<>(placements);
        changed.remove(slotId);
        if (person != null) {
            Attendee attendee = turnout.find(person)
                    .orElseThrow(() -> new EditException(
                            EditException.Cause.UNKNOWN_PERSON,
                            "Neither the roster nor the guests have this 'person'."));
            if (attendee.hasDroppedOut()) {
                throw new EditException(
                        EditException.Cause.PERSON_UNAVAILABLE,
                        "This person has dropped out, or is injured. Change that first.");
            }
            changed.values().removeIf(placement -> placement.person().equals(person));
            changed.put(slotId, byHand(slot, person));
        }
        return with(changed);
    }

    public SavedLineup pin(String slotId, boolean pinned) {
        Placement placement = placements.get(idOf(slot(slotId)));
        if (placement == null) {
            throw new EditException(EditException.Cause.SLOT_VACANT, "Nobody stands there. Place someone first.");
        }
        Map<String, Placement> changed = new HashMap<>(placements);
        changed.put(slotId, new Placement(placement.person(), placement.position(), pinned));
        return with(changed);
    }

    /** The places that the castell cannot do without, and those of the cordons that are taken. They have no names. */
    public List<Slot> outline() {
        return slots.values().stream()
                .filter(slot -> isEssential(slot) || placements.containsKey(idOf(slot)))
                .toList();
    }

    public Optional<Placement> placementIn(Slot slot) {
        return Optional.ofNullable(placements.get(idOf(slot)));
    }

    public Optional<Attendee> personIn(Slot slot) {
        return placementIn(slot).map(placement -> turnout.get(placement.person()));
    }

    public Optional<Slot> slotOf(UUID person) {
        return placements.entrySet().stream()
                .filter(entry -> entry.getValue().person().equals(person))
                .findAny()
                .map(entry -> slot(entry.getKey()));
    }

    public Optional<Absence> absenceIn(Slot slot) {
        return placementIn(slot).flatMap(placement -> turnout.absenceOf(placement.person()));
    }

    /** Only the team can have put someone in a place that needs a position which they do not have. */
    public boolean lacksPosition(Slot slot) {
        return isEssential(slot)
                && personIn(slot)
                        .filter(attendee -> attendee.person().positions().stream()
                                .noneMatch(own -> synonyms.key(own).equals(synonyms.key(slot.position()))))
                        .isPresent();
    }

    /** The empty places that the castell cannot do without. */
    public List<Slot> vacancies() {
        return outline().stream().filter(slot -> placementIn(slot).isEmpty()).toList();
    }

    Turnout turnout() {
        return turnout;
    }

    Planner planner(Collection<Person> people) {
        return blueprint.planner(people, synonyms);
    }

    SavedLineup with(Map<String, Placement> changed) {
        return new SavedLineup(blueprint, synonyms, turnout, changed);
    }

    boolean canStand(Slot slot, Person person) {
        return planner(List.of(uninjured(person, person.positions()))).mayBePlacedByHand(slot, person.name());
    }

    /** The planner leaves out whoever is injured, but they keep their place until it is repaired. */
    static Person uninjured(Person person, List<String> positions) {
        return new Person(person.id(), person.name(), positions, person.height(), null, false);
    }

    static boolean isEssential(Slot slot) {
        return slot.cordo() == null || slot.cordo() == 1;
    }

    static String idOf(Slot slot) {
        return requireNonNull(slot.id());
    }

    private Placement byHand(Slot slot, UUID person) {
        if (!canStand(slot, turnout.get(person).person())) {
            throw new EditException(
                    EditException.Cause.CANNOT_STAND_THERE,
                    "A child takes only a child's place, and a musician takes none. Give them the position first.");
        }
        return new Placement(person, slot.position(), true);
    }

    private Slot slot(String id) {
        Slot slot = slots.get(id);
        if (slot == null) {
            throw new EditException(
                    EditException.Cause.UNKNOWN_SLOT,
                    "This line-up has no slot with the id '%s'.".formatted(Spelling.excerpt(id)));
        }
        return slot;
    }
}
