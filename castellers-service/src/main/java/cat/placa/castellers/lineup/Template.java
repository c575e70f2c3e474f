package cat.placa.castellers.lineup;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who a castell needs. A colla's own are stored as they are. */
public record Template(String castell, List<Tier> trunk, List<Crew> nucleus) {
    private static final int MOST_PEOPLE = 300;
    private static final int HIGHEST_FLOOR = 12;

    /** Those of one position on one floor. */
    public record Tier(String position, int floor, int count) {}

    /** Those of one position in the nucleus. */
    public record Crew(String position, int count) {}

    /** A template as someone typed it. */
    public static Template written(String castell, List<Tier> trunk, List<Crew> nucleus, Limits limits) {
        long people = IntStream.concat(
                        trunk.stream().mapToInt(Tier::count), nucleus.stream().mapToInt(Crew::count))
                .mapToLong(count -> count < 1 ? Integer.MAX_VALUE : count)
                .sum();
        if (trunk.isEmpty()
                || people > MOST_PEOPLE
                || trunk.stream().anyMatch(tier -> tier.floor() < 1 || tier.floor() > HIGHEST_FLOOR)) {
            throw new PlanException(
                    "invalid-template",
                    "A template needs a 'trunk' on floors 1 to %d, each 'count' at least 1, and at most %d people."
                            .formatted(HIGHEST_FLOOR, MOST_PEOPLE));
        }
        return new Template(
                CastellName.usual(Spelling.name(castell, limits)),
                trunk.stream()
                        .map(tier -> new Tier(Spelling.position(tier.position(), limits), tier.floor(), tier.count()))
                        .toList(),
                nucleus.stream()
                        .map(crew -> new Crew(Spelling.position(crew.position(), limits), crew.count()))
                        .toList());
    }

    /** In the trunk a column counts along its floor, and in the nucleus along its position. */
    List<Place> places(boolean withNucleus) {
        Stream<Tier> crews =
                withNucleus ? nucleus.stream().map(crew -> new Tier(crew.position(), 0, crew.count())) : Stream.empty();
        Map<String, Integer> columns = new HashMap<>();
        List<Place> places = new ArrayList<>();
        for (Tier tier : Stream.concat(trunk.stream(), crews).toList()) {
            for (int i = 0; i < tier.count(); i++) {
                places.add(new Place(
                        tier.position(),
                        tier.floor(),
                        columns.merge(
                                tier.floor() == 0 ? "0 " + tier.position() : String.valueOf(tier.floor()),
                                1,
                                Integer::sum)));
            }
        }
        return places;
    }
}
