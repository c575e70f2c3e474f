package cat.placa.battleship.computer.rules;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * How much more to weigh the cells where an opponent who knows the shooter would hide.
 *
 * <p>A shooter who counts placements goes last where few of them cross: along the edges, and in the pockets beside other
 * ships. Such a cell gets back some of what it lacks beside the open sea. It gets more as the game goes on, because the
 * longer the fleet has lasted, the likelier it is to be hidden there.
 */
final class HidingPlaces {
    // Exponents from 0, which gives nothing back, to 1, which gives back all. They were fitted against a search for the
    // worst fleet.
    private static final double AT_FIRST = 0.1;
    private static final double ONCE_HALF_IS_SHOT = 0.78;
    private static final double WITH_OPEN_HITS = 0.45;

    private HidingPlaces() {}

    /** By cell, for a ship of one length. The weight is 1 where the most placements cross. */
    static double[] weights(Observations observations, int length) {
        int size = observations.size();
        int openSea = 2 * Math.min(length, size - length + 1);
        double exponent = observations.openHits().isEmpty() ? huntingExponent(observations, length) : WITH_OPEN_HITS;
        double[] byCount = IntStream.rangeClosed(0, openSea)
                .mapToDouble(count -> Math.pow((double) openSea / Math.max(1, count), exponent))
                .toArray();
        return Arrays.stream(placementsCrossing(observations, length))
                .mapToDouble(count -> byCount[count])
                .toArray();
    }

    /** Long ships get less, since the search for the short ones tends to find them too. */
    private static double huntingExponent(Observations observations, int length) {
        double progress = Math.min(1, 2.0 * observations.shots() / observations.cells());
        return (AT_FIRST + (ONCE_HALF_IS_SHOT - AT_FIRST) * progress) * Math.min(1, 2.0 / length);
    }

    /** Only what the opponent could foresee is in the way: the edges, and during a hunt also the wreckage. */
    private static int[] placementsCrossing(Observations observations, int length) {
        IntPredicate isFree = observations.openHits().isEmpty() ? cell -> !observations.isWreckage(cell) : cell -> true;
        int size = observations.size();
        int[] counts = new int[observations.cells()];
        for (int line = 0; line < size; line++) {
            countAlong(new Placement(line * size, 1, size), length, isFree, counts);
            countAlong(new Placement(line, size, size), length, isFree, counts);
        }
        return counts;
    }

    private static void countAlong(Placement line, int length, IntPredicate isFree, int[] counts) {
        int free = 0;
        for (int end = 0; end < line.length(); end++) {
            free = isFree.test(line.cell(end)) ? free + 1 : 0;
            for (int back = 0; back < length && free >= length; back++) {
                counts[line.cell(end - back)]++;
            }
        }
    }
}
