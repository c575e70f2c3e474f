package cat.placa.battleship.computer.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * Scores each cell as the next shot. The score is the chance of a hit, with a bonus for a good search pattern.
 *
 * <p>A game lasts until the shortest ship is found. A ship of length n always crosses a lattice made of every n-th
 * diagonal, so shots on that lattice waste nothing. Always taking the likeliest cell would leave gaps that each need a
 * shot.
 */
final class ShotScoring {
    // Tuned on the classic fleets of seeds 0 to 19,999. The result changes little around these values.
    private static final double PARITY_BONUS = 1.3;
    private static final double WIDER_LATTICE_BONUS = 1.2;
    private static final double BONUS_WITH_OPEN_HITS = 1.05;

    /** A shooter that finishes one colour first comes late to the hiding places. */
    private static final double WARY_PARITY_BONUS = 1;

    private ShotScoring() {}

    /** Against an opponent for whom every legal fleet is as likely as any other. */
    static double[] againstChance(Observations observations, HeatMap heatMap) {
        boolean hunting = observations.openHits().isEmpty();
        // Short ships weigh more, because the search for them tends to find the long ones too.
        double[] scores = chances(observations, heatMap, length -> cell -> hunting ? 1.0 / length : 1);
        return withBonus(scores, observations, sparsestLattice(observations, heatMap, () -> 0), PARITY_BONUS);
    }

    /**
     * Against an opponent who may know how the shooter searches.
     *
     * @param tieBreak draws numbers from 0 to 1, which choose among lattices that are equally good
     */
    static double[] wary(Observations observations, HeatMap heatMap, DoubleSupplier tieBreak) {
        boolean hunting = observations.openHits().isEmpty();
        double[] scores = chances(observations, heatMap, length -> {
            double[] hiding = HidingPlaces.weights(observations, length);
            return cell -> hunting ? hiding[cell] / (length * length) : hiding[cell];
        });
        return withBonus(scores, observations, sparsestLattice(observations, heatMap, tieBreak), WARY_PARITY_BONUS);
    }

    /** Each cell's chance of a hit, with a weight for each length of ship in each cell. */
    private static double[] chances(
            Observations observations, HeatMap heatMap, IntFunction<IntToDoubleFunction> weights) {
        double[] scores = new double[observations.cells()];
        int[] afloat = observations.afloat();
        for (int length = 1; length < afloat.length; length++) {
            if (afloat[length] > 0) {
                IntToDoubleFunction weight = weights.apply(length);
                for (int cell = 0; cell < scores.length; cell++) {
                    scores[cell] += weight.applyAsDouble(cell) * heatMap.chance(cell, length);
                }
            }
        }
        return scores;
    }

    private static double[] withBonus(
            double[] scores, Observations observations, List<Integer> lattice, double parityBonus) {
        double bonus = observations.shortestAfloat() == 2 ? parityBonus : WIDER_LATTICE_BONUS;
        for (int cell : lattice) {
            scores[cell] *= observations.openHits().isEmpty() ? bonus : BONUS_WITH_OPEN_HITS;
        }
        return scores;
    }

    /** The cells still to shoot on the lattice that has the fewest. */
    private static List<Integer> sparsestLattice(Observations observations, HeatMap heatMap, DoubleSupplier tieBreak) {
        int spacing = observations.shortestAfloat();
        List<List<Integer>> lattices = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(2L * spacing)
                .toList();
        for (int cell = 0; cell < observations.cells(); cell++) {
            if (heatMap.chance(cell, spacing) > 0) {
                int x = cell % observations.size();
                int y = cell / observations.size();
                lattices.get((x + y) % spacing).add(cell);
                lattices.get(spacing + Math.floorMod(x - y, spacing)).add(cell);
            }
        }
        int fewest = lattices.stream().mapToInt(List::size).min().orElseThrow();
        List<List<Integer>> sparsest =
                lattices.stream().filter(lattice -> lattice.size() == fewest).toList();
        return sparsest.get((int) (tieBreak.getAsDouble() * sparsest.size()));
    }
}
