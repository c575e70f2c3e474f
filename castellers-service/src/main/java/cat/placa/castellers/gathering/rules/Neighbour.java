package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.planning.rules.Slot;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Someone by whom a member can find their own place. */
public record Neighbour(Relation relation, Slot slot, String name) {
    private static final int MOST_BESIDE = 3;

    public enum Relation {
        IN_FRONT,
        BEHIND,
        BELOW,
        ABOVE,
        BESIDE
    }

    /** Those whom they hold or who hold them, the nearest on the floors below and above, and the nearest on their own. */
    public static List<Neighbour> of(Slot own, SavedLineup lineup) {
        List<Slot> nearestFirst = lineup.outline().stream()
                .filter(slot -> !slot.equals(own) && lineup.personIn(slot).isPresent())
                .sorted(Comparator.comparingDouble(slot -> distance(own, slot)))
                .toList();
        Map<Slot, Relation> found = new LinkedHashMap<>();
        for (Relation relation : Relation.values()) {
            nearestFirst.stream()
                    .filter(slot -> !found.containsKey(slot) && relates(relation, own, slot))
                    .limit(relation == Relation.BESIDE || relation == Relation.BEHIND ? MOST_BESIDE : 1)
                    .toList()
                    .forEach(slot -> found.put(slot, relation));
        }
        return found.entrySet().stream()
                .map(entry -> new Neighbour(
                        entry.getValue(),
                        entry.getKey(),
                        lineup.personIn(entry.getKey()).orElseThrow().name()))
                .toList();
    }

    private static boolean relates(Relation relation, Slot own, Slot other) {
        boolean sameColumn = own.column() == other.column() && own.floor() > 0 && other.floor() > 0;
        return switch (relation) {
            case IN_FRONT -> SavedLineup.idOf(other).equals(own.behind());
            case BEHIND -> SavedLineup.idOf(own).equals(other.behind());
            case BELOW -> sameColumn && other.floor() == own.floor() - 1;
            case ABOVE -> sameColumn && other.floor() == own.floor() + 1;
            case BESIDE -> other.floor() == own.floor() && Math.abs(depth(own) - depth(other)) <= 1;
        };
    }

    /** Someone two cordons away may be near in a sparse pinya, but is not beside. */
    private static int depth(Slot slot) {
        return requireNonNullElse(slot.cordo(), 0);
    }

    private static double distance(Slot one, Slot other) {
        return Math.hypot(
                requireNonNull(one.x()) - requireNonNull(other.x()),
                requireNonNull(one.y()) - requireNonNull(other.y()));
    }
}
