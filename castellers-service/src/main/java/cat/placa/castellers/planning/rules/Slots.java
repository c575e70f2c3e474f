package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a finished draft, place by place. */
final class Slots {
    private static final int MAX_SUBSTITUTES = 50;
    /** Nearly anyone could stand in each of hundreds of places. */
    private static final int MAX_SUBSTITUTES_IN_CORDONS = 10;

    private static final List<String> COLUMNS_OF_A_THREE = List.of("rengla", "plena", "buida");

    private final Draft draft;
    private final Attendance attendance;
    private final Set<Integer> pinned;

    Slots(Draft draft, Attendance attendance, Set<Integer> pinned) {
        this.draft = draft;
        this.attendance = attendance;
        this.pinned = pinned;
    }

    /** Leaves out the places that the people present do not reach. */
    List<Slot> all() {
        int edge = draft.outermostCordo();
        return draft.spots(spot -> spot.place().isEssential() || spot.cordo() < edge || !draft.isVacant(spot)).stream()
                .map(this::slot)
                .toList();
    }

    List<Slot> toTheLastCordo() {
        return draft.suitability().spots().stream().map(this::slot).toList();
    }

    private Slot slot(Spot spot) {
        Place place = spot.place();
        Person person = draft.isVacant(spot) ? null : attendance.person(draft.personAt(spot));
        Spot.Link link = spot.link();
        return new Slot(
                place.position(),
                place.floor(),
                place.column(),
                person == null ? null : person.name(),
                person == null ? null : person.height(),
                substitutes(spot),
                place.id(),
                spot.at().x(),
                spot.at().y(),
                spot.cordo() == 0 ? null : spot.cordo(),
                link == null || place.floor() > 0
                        ? null
                        : draft.suitability().spots().get(link.front()).place().id(),
                columnName(place),
                link != null && draft.hasFault(spot) ? List.of(link.rule()) : List.of());
    }

    private @Nullable String columnName(Place place) {
        return place.isLevelled() && width(1) == 3 && width(place.floor()) == 3 && place.column() <= 3
                ? COLUMNS_OF_A_THREE.get(place.column() - 1)
                : null;
    }

    private int width(int floor) {
        return draft.spots(spot -> spot.place().isLevelled() && spot.place().floor() == floor)
                .size();
    }

    private List<String> substitutes(Spot spot) {
        return TopScores.best(
                        spot.place().isEssential() ? MAX_SUBSTITUTES : MAX_SUBSTITUTES_IN_CORDONS,
                        draft.suitability().candidates(spot).filter(person -> isFree(person, spot)),
                        person -> -unsuitability(spot, person))
                .stream()
                .map(entry -> attendance.person(entry.person()).name())
                .toList();
    }

    private boolean isFree(int person, Spot spot) {
        Spot own = draft.spotOf(person);
        return own == null || (!own.place().isEssential() && own.cordo() > spot.cordo() && !pinned.contains(person));
    }

    /** In the pinya, broken rules count first. Then comes having the position, and then being of the same height. */
    private long unsuitability(Spot spot, int person) {
        Suitability suitability = draft.suitability();
        boolean inPinya = spot.place().floor() == 0;
        long rank =
                (inPinya ? 2L * draft.faultsWith(spot, person) : 0) + (suitability.hasPosition(spot, person) ? 0 : 1);
        int height = draft.isVacant(spot) ? Suitability.UNMEASURED : suitability.height(draft.personAt(spot));
        int difference = height == Suitability.UNMEASURED || suitability.height(person) == Suitability.UNMEASURED
                ? Suitability.MAX_MERIT - 1
                : Math.abs(suitability.height(person) - height);
        return rank * Suitability.MAX_MERIT + difference;
    }
}
