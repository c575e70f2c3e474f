package cat.placa.battleship.computer.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the shot that leads to the fewest misses on average, when few fleets are still possible. Every fleet takes the
 * same number of hits, so only misses count, and a shot at a cell that all of them cover costs nothing. A set of fleets
 * is a {@code long} with one bit for each.
 */
final class Endgame {
    static final int MAX_FLEETS = 16;

    /** Only cells at least this likely, relative to the likeliest, are tried. The others are almost never best. */
    private static final double MIN_RELATIVE_CHANCE = 0.6;

    private static final int MAX_STATES = 5000;

    private final long all;
    private final long[] covering;
    private final long[] distinctCoverings;
    private final Map<Placement, Long> fleetsByPlacement = new LinkedHashMap<>();
    private final Map<Long, Integer> missesByFleets = new HashMap<>();

    private Endgame(Observations observations, List<List<Placement>> fleets) {
        this.all = (1L << fleets.size()) - 1;
        this.covering = new long[observations.cells()];
        for (int i = 0; i < fleets.size(); i++) {
            long fleet = 1L << i;
            for (Placement placement : fleets.get(i)) {
                fleetsByPlacement.merge(placement, fleet, Long::sum);
                placement.cells().forEach(cell -> covering[cell] |= fleet);
            }
        }
        this.distinctCoverings = Arrays.stream(covering)
                .filter(set -> set != 0 && set != all)
                .distinct()
                .toArray();
    }

    static int bestCell(Observations observations, List<List<Placement>> fleets) {
        Endgame endgame = new Endgame(observations, fleets);
        List<Integer> open = IntStream.range(0, observations.cells())
                .filter(cell -> !observations.wasShot(cell) && endgame.covering[cell] != 0)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> -Long.bitCount(endgame.covering[cell])))
                .toList();
        int likeliest = Long.bitCount(endgame.covering[open.get(0)]);
        return likeliest == fleets.size()
                ? open.get(0)
                : open.stream()
                        .filter(cell -> Long.bitCount(endgame.covering[cell]) >= MIN_RELATIVE_CHANCE * likeliest)
                        .min(Comparator.comparingInt(cell -> endgame.missesAfter(endgame.all, endgame.covering[cell])))
                        .orElseThrow();
    }

    /** The misses, summed over the fleets, of a shot that hits those in {@code hit} and of best play afterwards. */
    private int missesAfter(long fleets, long hit) {
        return Long.bitCount(fleets & ~hit) + misses(fleets & ~hit) + misses(fleets & hit);
    }

    private int misses(long fleets) {
        if (Long.bitCount(fleets) <= 1) {
            return 0;
        }
        Integer misses = missesByFleets.get(fleets);
        if (misses == null) {
            long sunk = distinguishedBySinking(fleets);
            misses = sunk == 0 ? fewestMisses(fleets) : misses(sunk) + misses(fleets & ~sunk);
            missesByFleets.put(fleets, misses);
        }
        return misses;
    }

    private int fewestMisses(long fleets) {
        int likeliest = 0;
        for (long hit : distinctCoverings) {
            likeliest = (fleets & hit) == fleets ? likeliest : Math.max(likeliest, Long.bitCount(fleets & hit));
        }
        int fewest = Integer.MAX_VALUE;
        for (long hit : distinctCoverings) {
            int hits = Long.bitCount(fleets & hit);
            // Where every cell is as good as any other, or the search has grown large, one try is enough.
            boolean isSettled = fewest < Integer.MAX_VALUE && (likeliest == 1 || missesByFleets.size() > MAX_STATES);
            if ((fleets & hit) != fleets && hits >= MIN_RELATIVE_CHANCE * likeliest && !isSettled) {
                fewest = Math.min(fewest, missesAfter(fleets, hit));
            }
        }
        return fewest;
    }

    /**
     * Shooting the cells that all these fleets cover may sink a ship that only some of them have, which tells them
     * apart without a miss. Returns the fleets that have such a ship, or 0.
     */
    private long distinguishedBySinking(long fleets) {
        for (Map.Entry<Placement, Long> ship : fleetsByPlacement.entrySet()) {
            long having = ship.getValue() & fleets;
            if (having != 0 && having != fleets && isCertain(ship.getKey(), fleets)) {
                return having;
            }
        }
        return 0;
    }

    private boolean isCertain(Placement placement, long fleets) {
        for (int offset = 0; offset < placement.length(); offset++) {
            if ((covering[placement.cell(offset)] & fleets) != fleets) {
                return false;
            }
        }
        return true;
    }
}
