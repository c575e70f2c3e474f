package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.HeightRule;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.HeightRules.HeightRange;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Positions;
import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who may stand on each spot of a layout, and how well. People are numbers, and heights are in millimetres. */
final class Suitability {
    static final int UNMEASURED = -1;
    /** Every {@link #merit} is lower. */
    static final int MAX_MERIT = 10_000;

    private static final int FIRST_PICK = 4;
    private static final int BEST_MATCH = 2000;

    private final List<Spot> spots;
    private final HeightRules rules;
    private final int[] heights;
    private final BitSet children;
    private final BitSet standers;
    private final BitSet tallSpots = new BitSet();
    private final BitSet childSpots = new BitSet();
    private final List<BitSet> holders = new ArrayList<>();
    private final List<List<Spot>> followers = new ArrayList<>();
    private final Map<HeightRule, HeightRange> ranges = new EnumMap<>(HeightRule.class);

    Suitability(List<Spot> spots, Attendance attendance, HeightRules rules) {
        this.spots = spots;
        this.rules = rules;
        this.heights = attendance.millimetres();
        this.standers = attendance.ableToStandInAPinya();
        this.children = attendance.withAnyOf(Positions.OF_CHILDREN);
        children.andNot(standers);
        Set<String> tall = keys(rules.asTallAsCanBeHad(), attendance);
        Set<String> ofChildren = keys(Positions.OF_CHILDREN, attendance);
        Map<List<String>, BitSet> byPositions = new HashMap<>();
        spots.forEach(spot -> followers.add(new ArrayList<>()));
        for (Spot spot : spots) {
            String position = spot.place().position();
            holders.add(byPositions.computeIfAbsent(
                    spot.place().isEssential() ? List.of(position) : Positions.furtherOut(position),
                    attendance::withAnyOf));
            tallSpots.set(spot.index(), tall.contains(attendance.key(position)));
            childSpots.set(spot.index(), ofChildren.contains(attendance.key(position)));
            if (spot.link() != null) {
                followers.get(spot.link().front()).add(spot);
            }
        }
    }

    List<Spot> spots() {
        return spots;
    }

    /** The spots that are judged against this one. */
    List<Spot> followers(Spot spot) {
        return followers.get(spot.index());
    }

    /** The first cordó's spot of the line that this one is in. Any spot outside a line is its own head. */
    Spot headOfLine(Spot spot) {
        return spot.cordo() > 1 && spot.link() != null
                ? headOfLine(spots.get(spot.link().front()))
                : spot;
    }

    int people() {
        return heights.length;
    }

    int height(int person) {
        return heights[person];
    }

    boolean canStandInAPinya(int person) {
        return standers.get(person);
    }

    boolean hasPosition(Spot spot, int person) {
        return holders.get(spot.index()).get(person);
    }

    boolean mayTake(Spot spot, int person) {
        return allowed(spot).get(person);
    }

    IntStream candidates(Spot spot) {
        return allowed(spot).stream();
    }

    /** Whether someone on the spot would break its rule towards the person in front. An unknown height breaks none. */
    boolean breaks(Spot spot, int person, int front) {
        Spot.Link link = spot.link();
        if (link == null || !areMeasured(person, front)) {
            return false;
        }
        boolean applies = link.rule() != HeightRule.CHILD_TALLER_THAN_BENEATH
                || childSpots.get(spot.index())
                || children.get(person);
        return applies && !range(link).allows(heights[person] - heights[front]);
    }

    /** Ranks those who break no rule: a baix's helpers by the middle of their range, children short, others tall. */
    int merit(Spot spot, int person, int front) {
        if (heights[person] == UNMEASURED) {
            return 0;
        }
        Spot.Link link = spot.link();
        if (link != null && spot.place().part() == Place.Part.NUCLEUS) {
            return areMeasured(person, front)
                    ? Math.max(1, BEST_MATCH - range(link).millimetresFromMiddle(heights[person] - heights[front]))
                    : 1;
        }
        if (childSpots.get(spot.index())) {
            return MAX_MERIT - heights[person];
        }
        return tallSpots.get(spot.index()) ? FIRST_PICK * heights[person] : heights[person];
    }

    private HeightRange range(Spot.Link link) {
        return ranges.computeIfAbsent(link.rule(), rules::range);
    }

    private BitSet allowed(Spot spot) {
        return spot.place().isEssential() ? holders.get(spot.index()) : standers;
    }

    private boolean areMeasured(int person, int other) {
        return person != Draft.NOBODY
                && other != Draft.NOBODY
                && heights[person] != UNMEASURED
                && heights[other] != UNMEASURED;
    }

    private static Set<String> keys(List<String> positions, Attendance attendance) {
        return positions.stream().map(attendance::key).collect(Collectors.toSet());
    }
}
