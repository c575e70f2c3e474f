package cat.placa.battleship.computer;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * With few fleets left, the shot that leads to the fewest misses on average. Every fleet takes the same number of hits,
 * so only misses count, and a cell that all of them cover is free. Sets of fleets are bits of a {@code long}.
 */
final class Endgame {
    static final int MOST_FLEETS = 16;

    /** Only cells at least this likely, relative to the likeliest, are tried. The others are almost never best. */
    private static final double WORTH_TRYING = 0.6;

    private static final int MOST_STATES = 5000;

    private final long all;
    private final long[] covering;
    private final long[] distinctCoverings;
    private final Map<Berth, Long> holding = new LinkedHashMap<>();
    private final Map<Long, Integer> known = new HashMap<>();

    private Endgame(Clues clues, List<List<Berth>> fleets) {
        this.all = (1L << fleets.size()) - 1;
        this.covering = new long[clues.cells()];
        for (int i = 0; i < fleets.size(); i++) {
            long fleet = 1L << i;
            for (Berth berth : fleets.get(i)) {
                holding.merge(berth, fleet, Long::sum);
                berth.cells().forEach(cell -> covering[cell] |= fleet);
            }
        }
        this.distinctCoverings = Arrays.stream(covering)
                .filter(set -> set != 0 && set != all)
                .distinct()
                .toArray();
    }

    static int bestCell(Clues clues, List<List<Berth>> fleets) {
        Endgame endgame = new Endgame(clues, fleets);
        List<Integer> open = IntStream.range(0, clues.cells())
                .filter(cell -> !clues.wasShot(cell) && endgame.covering[cell] != 0)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> -Long.bitCount(endgame.covering[cell])))
                .toList();
        int likeliest = Long.bitCount(endgame.covering[open.get(0)]);
        return likeliest == fleets.size()
                ? open.get(0)
                : open.stream()
                        .filter(cell -> Long.bitCount(endgame.covering[cell]) >= WORTH_TRYING * likeliest)
                        .min(Comparator.comparingInt(cell -> endgame.missesAfter(endgame.all, endgame.covering[cell])))
                        .orElseThrow();
    }

    /** Summed over the fleets, for a shot that hits those in {@code hit}, and best play afterwards. */
    private int missesAfter(long fleets, long hit) {
        return Long.bitCount(fleets & ~hit) + misses(fleets & ~hit) + misses(fleets & hit);
    }

    private int misses(long fleets) {
        if (Long.bitCount(fleets) <= 1) {
            return 0;
        }
        Integer misses = known.get(fleets);
        if (misses == null) {
            long sunk = toldApartBySinking(fleets);
            misses = sunk == 0 ? fewestMisses(fleets) : misses(sunk) + misses(fleets & ~sunk);
            known.put(fleets, misses);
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
            boolean isSettled = fewest < Integer.MAX_VALUE && (likeliest == 1 || known.size() > MOST_STATES);
            if ((fleets & hit) != fleets && hits >= WORTH_TRYING * likeliest && !isSettled) {
                fewest = Math.min(fewest, missesAfter(fleets, hit));
            }
        }
        return fewest;
    }

    /** Those in which the free shots sink a ship that the others do not have, if there are any. */
    private long toldApartBySinking(long fleets) {
        for (Map.Entry<Berth, Long> ship : holding.entrySet()) {
            long having = ship.getValue() & fleets;
            if (having != 0 && having != fleets && isCertain(ship.getKey(), fleets)) {
                return having;
            }
        }
        return 0;
    }

    private boolean isCertain(Berth berth, long fleets) {
        for (int offset = 0; offset < berth.length(); offset++) {
            if ((covering[berth.cell(offset)] & fleets) != fleets) {
                return false;
            }
        }
        return true;
    }
}
