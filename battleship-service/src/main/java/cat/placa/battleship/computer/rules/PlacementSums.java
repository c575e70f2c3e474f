package cat.placa.battleship.computer.rules;

/**
 * Adds up the weights of one ship's placements that clash with a given placement. The clashing ones start within a
 * rectangle, so a summed-area table for each direction answers at once.
 */
final class PlacementSums {
    private final int size;
    private final int margin;
    private final int length;

    /** At {@code [y][x]}, the weight of the placements that start below {@code y} and left of {@code x}. */
    private final double[][] horizontal;

    private final double[][] vertical;

    /** @param weights one for each of the observations' placements of this length */
    PlacementSums(Observations observations, int length, double[] weights) {
        this.size = observations.size();
        this.margin = observations.rules().touching() ? 0 : 1;
        this.length = length;
        this.horizontal = new double[size + 1][size + 1];
        this.vertical = new double[size + 1][size + 1];
        for (int i = 0; i < weights.length; i++) {
            Placement placement = observations.placements(length).get(i);
            double[][] table = placement.step() == 1 ? horizontal : vertical;
            table[placement.first() / size + 1][placement.first() % size + 1] = weights[i];
        }
        accumulate(horizontal);
        accumulate(vertical);
    }

    double inTheWayOf(Placement placement) {
        int last = placement.cell(placement.length() - 1);
        int left = placement.first() % size - margin;
        int bottom = placement.first() / size - margin;
        int right = Math.min(size, last % size + margin + 1);
        int top = Math.min(size, last / size + margin + 1);
        return sum(horizontal, Math.max(0, left - length + 1), Math.max(0, bottom), right, top)
                + sum(vertical, Math.max(0, left), Math.max(0, bottom - length + 1), right, top);
    }

    private static double sum(double[][] table, int left, int bottom, int right, int top) {
        return table[top][right] - table[top][left] - table[bottom][right] + table[bottom][left];
    }

    private void accumulate(double[][] table) {
        for (int y = 1; y <= size; y++) {
            for (int x = 1; x <= size; x++) {
                table[y][x] += table[y - 1][x] + table[y][x - 1] - table[y - 1][x - 1];
            }
        }
    }
}
