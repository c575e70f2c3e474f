package cat.placa.castellers.planning.rules.castell;

import cat.placa.castellers.planning.rules.castell.Place.Part;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a castell needs. A colla's own templates are stored in this shape, so keep the field names.
 *
 * @param folre those who support a floor from around it: the folre, and any manilles
 */
public record Template(
        String castell,
        List<Tier> trunk,
        List<Crew> nucleus,
        @Nullable List<Tier> folre,
        @Nullable InnerPilar innerPilar,
        @Nullable HeightRules heightRules) {
    public static final int MAX_FLOOR = 12;
    private static final int MAX_PEOPLE = 1000;

    /** Several times those of the largest castell. Planning loads all of a colla's templates, and each line-up has a copy. */
    private static final int MAX_ENTRIES = 100;

    /** How many people of one position stand on one floor. */
    public record Tier(String position, int floor, int count) {}

    /** How many people of one position stand in the nucleus. */
    public record Crew(String position, int count) {}

    /**
     * A pilar inside the castell: the last column of each of the trunk's lowest {@code floors}.
     *
     * @param top the position of someone who crowns it, one floor above those
     */
    public record InnerPilar(int floors, @Nullable String top) {}

    public static Template of(String castell, List<Tier> trunk, List<Crew> nucleus) {
        return new Template(castell, trunk, nucleus, null, null, null);
    }

    /** Normalises and validates a template that a user typed. */
    public Template validated(Limits limits) {
        long people = IntStream.concat(
                        tiers().mapToInt(Tier::count), nucleus.stream().mapToInt(Crew::count))
                .mapToLong(count -> count < 1 ? Integer.MAX_VALUE : count)
                .sum();
        if (trunk.isEmpty()
                || people > MAX_PEOPLE
                || tiers().anyMatch(tier -> tier.floor() < 1 || tier.floor() > MAX_FLOOR)) {
            throw new PlanException(
                    ErrorCode.INVALID_TEMPLATE,
                    "A template needs a 'trunk' on floors 1 to %d, each 'count' at least 1, and at most %d people."
                            .formatted(MAX_FLOOR, MAX_PEOPLE));
        }
        if (tiers().count() + nucleus.size() > MAX_ENTRIES) {
            throw new PlanException(
                    ErrorCode.INVALID_TEMPLATE,
                    "'trunk', 'folre' and 'nucleus' have at most %d entries together.".formatted(MAX_ENTRIES));
        }
        return new Template(
                CastellName.normalise(Spelling.name(castell, limits)),
                tidy(trunk, limits),
                nucleus.stream()
                        .map(crew -> new Crew(Spelling.position(crew.position(), limits), crew.count()))
                        .toList(),
                folre == null ? null : tidy(folre, limits),
                innerPilar == null ? null : validated(innerPilar, limits),
                heightRules == null ? null : heightRules.validated(limits));
    }

    private InnerPilar validated(InnerPilar pilar, Limits limits) {
        if (pilar.floors() < 1
                || pilar.floors() >= MAX_FLOOR
                || IntStream.rangeClosed(1, pilar.floors()).anyMatch(floor -> width(floor) < 2)) {
            throw new PlanException(
                    ErrorCode.INVALID_TEMPLATE,
                    "'innerPilar.floors' must be from 1 to %d, and the 'trunk' needs at least 2 people on each of them."
                            .formatted(MAX_FLOOR - 1));
        }
        return new InnerPilar(pilar.floors(), pilar.top() == null ? null : Spelling.position(pilar.top(), limits));
    }

    public int topFloor() {
        return places(Extent.TRUNK).stream().mapToInt(Place::floor).max().orElseThrow();
    }

    /** The template of a partial trial, with nobody above this floor, which is at least 1. Its places keep their ids. */
    public Template upToFloor(int floor) {
        return new Template(
                castell,
                upTo(floor, trunk),
                nucleus,
                folre == null ? null : upTo(floor, folre),
                innerPilar == null || innerPilar.floors() < floor ? innerPilar : new InnerPilar(floor, null),
                heightRules);
    }

    /** Without its manilles too. The places of the trunk keep their ids. */
    public Template withoutFolre() {
        return new Template(castell, trunk, nucleus, null, innerPilar, heightRules);
    }

    private static List<Tier> upTo(int floor, List<Tier> tiers) {
        return tiers.stream().filter(tier -> tier.floor() <= floor).toList();
    }

    /**
     * Lists the places that the castell cannot do without. Columns are numbered within each floor of the trunk, and
     * within each position of the nucleus.
     */
    public List<Place> places(Extent extent) {
        Map<String, Integer> columns = new HashMap<>();
        List<Place> places = new ArrayList<>();
        trunk.forEach(tier -> add(tier, Part.TRUNK, columns, places));
        if (folre != null) {
            folre.forEach(tier -> add(tier, Part.FOLRE, columns, places));
        }
        if (innerPilar != null && innerPilar.top() != null) {
            add(new Tier(innerPilar.top(), innerPilar.floors() + 1, 1), Part.INNER_PILAR, columns, places);
        }
        if (extent != Extent.TRUNK) {
            nucleus.forEach(crew -> add(new Tier(crew.position(), 0, crew.count()), Part.NUCLEUS, columns, places));
        }
        return places;
    }

    private void add(Tier tier, Part part, Map<String, Integer> columns, List<Place> places) {
        int floor = tier.floor();
        int last =
                columns.merge(floor == 0 ? "0 " + tier.position() : String.valueOf(floor), tier.count(), Integer::sum);
        boolean hasPilar = part == Part.TRUNK && innerPilar != null && floor <= innerPilar.floors();
        for (int column = last - tier.count() + 1; column <= last; column++) {
            boolean inPilar = hasPilar && column == width(floor);
            places.add(new Place(tier.position(), floor, column, inPilar ? Part.INNER_PILAR : part));
        }
    }

    private int width(int floor) {
        return trunk.stream()
                .filter(tier -> tier.floor() == floor)
                .mapToInt(Tier::count)
                .sum();
    }

    private Stream<Tier> tiers() {
        return Stream.concat(trunk.stream(), folre == null ? Stream.empty() : folre.stream());
    }

    private static List<Tier> tidy(List<Tier> tiers, Limits limits) {
        return tiers.stream()
                .map(tier -> new Tier(Spelling.position(tier.position(), limits), tier.floor(), tier.count()))
                .toList();
    }
}
