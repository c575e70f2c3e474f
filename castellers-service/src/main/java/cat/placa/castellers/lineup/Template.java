package cat.placa.castellers.lineup;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The positions that a castell needs. A colla's own templates are stored in this shape, so keep the field names. */
public record Template(String castell, List<Tier> trunk, List<Crew> nucleus) {
    private static final int MAX_PEOPLE = 300;
    private static final int MAX_FLOOR = 12;

    /** How many people of one position stand on one floor. */
    public record Tier(String position, int floor, int count) {}

    /** How many people of one position stand in the nucleus. */
    public record Crew(String position, int count) {}

    /** Normalises and validates a template that a user typed. */
    public static Template validated(String castell, List<Tier> trunk, List<Crew> nucleus, Limits limits) {
        long people = IntStream.concat(
                        trunk.stream().mapToInt(Tier::count), nucleus.stream().mapToInt(Crew::count))
                .mapToLong(count -> count < 1 ? Integer.MAX_VALUE : count)
                .sum();
        if (trunk.isEmpty()
                || people > MAX_PEOPLE
                || trunk.stream().anyMatch(tier -> tier.floor() < 1 || tier.floor() > MAX_FLOOR)) {
            throw new PlanException(
                    "invalid-template",
                    "A template needs a 'trunk' on floors 1 to %d, each 'count' at least 1, and at most %d people."
                            .formatted(MAX_FLOOR, MAX_PEOPLE));
        }
        return new Template(
                CastellName.normalise(Spelling.name(castell, limits)),
                trunk.stream()
                        .map(tier -> new Tier(Spelling.position(tier.position(), limits), tier.floor(), tier.count()))
                        .toList(),
                nucleus.stream()
                        .map(crew -> new Crew(Spelling.position(crew.position(), limits), crew.count()))
                        .toList());
    }

    /**
     * Lists every place. Columns are numbered within each floor of the trunk, and within each position of the nucleus.
     */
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
