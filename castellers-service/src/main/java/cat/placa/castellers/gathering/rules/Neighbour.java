package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Someone by whom a member can find their own place. */
public record Neighbour(Relation relation, Spot spot, UUID person) {
    private static final int MOST_BESIDE = 3;

    public enum Relation {
        IN_FRONT,
        BEHIND,
        BELOW,
        ABOVE,
        BESIDE
    }

    /** Those whom they hold or who hold them, the nearest on the floors below and above, and the nearest on their own. */
    public static List<Neighbour> of(Spot own, SavedLineup lineup) {
        List<Spot> nearestFirst = lineup.outline().stream()
                .filter(spot -> !spot.equals(own) && lineup.personIn(spot).isPresent())
                .sorted(Comparator.comparingDouble(spot -> distance(own, spot)))
                .toList();
        Map<Spot, Relation> found = new LinkedHashMap<>();
        for (Relation relation : Relation.values()) {
            nearestFirst.stream()
                    .filter(spot -> !found.containsKey(spot) && relates(relation, own, spot))
                    .limit(relation == Relation.BESIDE || relation == Relation.BEHIND ? MOST_BESIDE : 1)
                    .toList()
                    .forEach(spot -> found.put(spot, relation));
        }
        return found.entrySet().stream()
                .map(entry -> new Neighbour(
                        entry.getValue(),
                        entry.getKey(),
                        lineup.personIn(entry.getKey()).orElseThrow().id()))
                .toList();
    }

    private static boolean relates(Relation relation, Spot own, Spot other) {
        int floorsUp = other.place().floor() - own.place().floor();
        boolean sameColumn = own.place().column() == other.place().column()
                && own.place().floor() > 0
                && other.place().floor() > 0;
        return switch (relation) {
            case IN_FRONT -> other.place().equals(own.behind());
            case BEHIND -> own.place().equals(other.behind());
            case BELOW -> sameColumn && floorsUp == -1;
            case ABOVE -> sameColumn && floorsUp == 1;
            // Someone two cordons away may be near in a sparse pinya, but is not beside.
            case BESIDE -> floorsUp == 0 && Math.abs(own.cordo() - other.cordo()) <= 1;
        };
    }

    private static double distance(Spot one, Spot other) {
        return Math.hypot(
                one.at().x() - other.at().x(), one.at().y() - other.at().y());
    }
}
