package cat.placa.battleship.computer.rules;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Each cell's chance of a hit while no ship afloat has been hit, allowing for ships being in each other's way. That pushes
 * them from the middle, where most placements cross, towards the edges.
 *
 * <p>Counting the 30 billion classic fleets is out of the question, so this is belief propagation: in each round, a
 * placement is weighed by the chance that each other ship leaves room for it.
 */
final class Crowding {
    private static final int MOST_ROUNDS = 4;

    /** How many times a placement may be weighed against a ship, in all. Large fleets get fewer rounds. */
    private static final int MOST_WEIGHINGS = 50_000;

    /** Where a ship has no room at all, the estimate must still divide by something. */
    private static final double LEAST_ROOM = 1e-9;

    private final Observations observations;
    private final int[] afloat;
    private final int[] lengths;

    /** By a ship's length, another ship's length and the first ship's placement: the chance that the other leaves room. */
    private double[][][] room;

    private Crowding(Observations observations) {
        this.observations = observations;
        this.afloat = observations.afloat();
        this.lengths = IntStream.range(0, afloat.length)
                .filter(length -> afloat[length] > 0)
                .toArray();
        this.room = forEachPair((length, other) -> DoubleStream.generate(() -> 1)
                .limit(observations.placements(length).size())
                .toArray());
    }

    /** Indexed by cell. */
    static double[] chances(Observations observations) {
        Crowding crowding = new Crowding(observations);
        int placements = Arrays.stream(crowding.lengths)
                .map(length -> observations.placements(length).size())
                .sum();
        int rounds = Math.min(MOST_ROUNDS, MOST_WEIGHINGS / Math.max(1, placements * crowding.lengths.length));
        for (int round = 0; round < rounds; round++) {
            crowding.room = crowding.forEachPair(crowding::roomLeft);
        }
        return crowding.byCell();
    }

    private double[][][] forEachPair(BiFunction<Integer, Integer, double[]> byPlacement) {
        double[][][] table = new double[afloat.length][afloat.length][];
        for (int length : lengths) {
            for (int other : lengths) {
                table[length][other] = byPlacement.apply(length, other);
            }
        }
        return table;
    }

    /** For each placement of a ship, the chance that one ship of the {@code other} length is clear of it. */
    private double[] roomLeft(int length, int other) {
        PlacementSums blockers = new PlacementSums(observations, other, weights(other, length));
        return observations.placements(length).stream()
                .mapToDouble(placement -> Math.max(LEAST_ROOM, 1 - blockers.inTheWayOf(placement)))
                .toArray();
    }

    /**
     * The chance of each placement of a ship, if one ship of the length {@code ignored} were not there.
     *
     * @param ignored 0 for none
     */
    private double[] weights(int length, int ignored) {
        double[] weights = new double[observations.placements(length).size()];
        Arrays.fill(weights, 1);
        for (int other : lengths) {
            int ships = afloat[other] - (other == length ? 1 : 0) - (other == ignored ? 1 : 0);
            for (int ship = 0; ship < ships; ship++) {
                Arrays.setAll(weights, placement -> weights[placement] * room[length][other][placement]);
            }
        }
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    private double[] byCell() {
        double[] chances = new double[observations.cells()];
        for (int length : lengths) {
            double[] weights = weights(length, 0);
            for (int i = 0; i < weights.length; i++) {
                double ships = afloat[length] * weights[i];
                observations.placements(length).get(i).cells().forEach(cell -> chances[cell] += ships);
            }
        }
        // An estimate for a crowded board can overshoot.
        return Arrays.stream(chances).map(chance -> Math.min(1, chance)).toArray();
    }
}
