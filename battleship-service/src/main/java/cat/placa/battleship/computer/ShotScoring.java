package cat.placa.battleship.computer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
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

    private ShotScoring() {}

    /** @param tieBreak draws numbers from 0 to 1, which choose among lattices that are equally good */
    static double[] scores(Observations observations, HeatMap heatMap, Prior prior, DoubleSupplier tieBreak) {
        double[] scores = new double[observations.cells()];
        int[] afloat = observations.afloat();
        boolean hunting = observations.openHits().isEmpty();
        for (int length = 1; length < afloat.length; length++) {
            // Short ships weigh more, because the search for them tends to find the long ones too.
            double bias = hunting ? 1.0 / length : 1;
            for (int cell = 0; cell < scores.length && afloat[length] > 0; cell++) {
                double chance = heatMap.chance(cell, length);
scores[cell] += bias * chance * (hunting && chance > 0 ? prior.weight(cell, length, observations.size()) : 1);
            }
        }
        double bonus = observations.shortestAfloat() == 2 ? PARITY_BONUS : WIDER_LATTICE_BONUS;
        for (int cell : sparsestLattice(observations, heatMap, tieBreak)) {
            scores[cell] *= hunting ? bonus : BONUS_WITH_OPEN_HITS;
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
