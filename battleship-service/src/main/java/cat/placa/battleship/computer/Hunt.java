package cat.placa.battleship.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How much each shot is worth, which is more than its chance of a hit.
 *
 * <p>A game lasts until the shortest ship is found. Every berth of a ship of length n crosses every n-th diagonal, so
 * shots on one such lattice waste nothing, while the likeliest cell each time leaves gaps that need a shot each.
 */
final class Hunt {
    // Tuned on the classic fleets of seeds 0 to 19,999. The result changes little around these values.
    private static final double CHEQUER_BONUS = 1.3;
    private static final double WIDER_LATTICE_BONUS = 1.2;
    private static final double BONUS_WITH_WOUNDS = 1.05;

    private Hunt() {}

    static double[] worth(Clues clues, Heat heat) {
        double[] worth = new double[clues.cells()];
        int[] afloat = clues.afloat();
        boolean hunting = clues.wounds().isEmpty();
        for (int length = 1; length < afloat.length; length++) {
            // A long ship will be found anyway, on the way to the short ones.
            double bias = hunting ? 1.0 / length : 1;
            for (int cell = 0; cell < worth.length && afloat[length] > 0; cell++) {
                worth[cell] += bias * heat.chance(cell, length);
            }
        }
        double bonus = clues.shortestAfloat() == 2 ? CHEQUER_BONUS : WIDER_LATTICE_BONUS;
        for (int cell : sparsestLattice(clues, heat)) {
            worth[cell] *= hunting ? bonus : BONUS_WITH_WOUNDS;
        }
        return worth;
    }

    /** The cells still to shoot on the lattice that has the fewest. */
    private static List<Integer> sparsestLattice(Clues clues, Heat heat) {
        int spacing = clues.shortestAfloat();
        List<List<Integer>> lattices = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(2L * spacing)
                .toList();
        for (int cell = 0; cell < clues.cells(); cell++) {
            if (heat.chance(cell, spacing) > 0) {
                int x = cell % clues.size();
                int y = cell / clues.size();
                lattices.get((x + y) % spacing).add(cell);
                lattices.get(spacing + Math.floorMod(x - y, spacing)).add(cell);
            }
        }
        return Collections.min(lattices, Comparator.comparingInt(List::size));
    }
}
