package cat.placa.battleship.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Each cell's chance of a hit, if every legal fleet was equally likely.
 *
 * <p>Where few fleets are left they are all counted. Otherwise the ways to cover the wounds are counted, and the ships
 * that touch no wound are taken to lie independently of the rest.
 */
final class Heat {
    private static final int FEW_FLEETS = 2000;

    private final Clues clues;

    /** By the length of the ship, then by cell. */
    private final double[][] weights;

    private final List<List<Berth>> clearBerths = new ArrayList<>();
    private final double[] unwounded;
    private final List<List<Berth>> fleets = new ArrayList<>();
    private double total;

    Heat(Clues clues) {
        this.clues = clues;
        int lengths = clues.afloat().length;
        this.weights = new double[lengths][clues.cells()];
        this.unwounded = new double[lengths];
        for (int length = 0; length < lengths; length++) {
            clearBerths.add(
                    clues.wounds().isEmpty()
                            ? clues.berths(length)
                            : clues.berths(length).stream()
                                    .filter(berth -> clues.woundsIn(berth) == 0)
                                    .toList());
        }
        boolean sawAllCovers = FleetSearch.covers(clues, this::weighCover) == FleetSearch.Outcome.EXHAUSTED;
        if (sawAllCovers
                && total <= FEW_FLEETS
                && FleetSearch.fleets(clues, fleet -> fleets.add(List.copyOf(fleet)))
                        == FleetSearch.Outcome.EXHAUSTED) {
            countFleets();
        } else {
            fleets.clear();
            estimate();
        }
    }

    /** Every fleet that fits the clues, or none where there are too many. */
    List<List<Berth>> fleets() {
        return fleets;
    }

    double chance(int cell) {
        double chance = 0;
        for (int length = 1; length < weights.length; length++) {
            chance += chance(cell, length);
        }
        return Math.min(1, chance);
    }

    /** Of hitting a ship of this length. */
    double chance(int cell, int length) {
        return clues.wasShot(cell) || total == 0 ? 0 : weights[length][cell] / total;
    }

    private boolean weighCover(List<Berth> cover) {
        int[] rest = clues.afloat();
        cover.forEach(berth -> rest[berth.length()]--);
        double ways = 1;
        for (int length = 1; length < rest.length; length++) {
            for (int ship = 1; ship <= rest[length]; ship++) {
                ways *= (double) clearBerths.get(length).size() / ship;
            }
        }
        for (int length = 1; length < rest.length; length++) {
            unwounded[length] += ways * rest[length];
        }
        for (Berth berth : cover) {
            add(berth, ways);
        }
        total += ways;
        return true;
    }

    private void countFleets() {
        Arrays.stream(weights).forEach(row -> Arrays.fill(row, 0));
        fleets.forEach(fleet -> fleet.forEach(berth -> add(berth, 1)));
        total = fleets.size();
    }

    private void estimate() {
        if (total == 0) {
            estimateFromWoundsAlone();
        }
        for (int length = 1; length < weights.length; length++) {
            for (Berth berth : clearBerths.get(length)) {
                add(berth, unwounded[length] / clearBerths.get(length).size());
            }
        }
    }

    /** For wounds so many that the search covered them in no way: each ship by itself, drawn to the wounds. */
    private void estimateFromWoundsAlone() {
        int[] afloat = clues.afloat();
        for (int length = 1; length < afloat.length; length++) {
            double sum = clues.berths(length).stream().mapToDouble(this::pull).sum();
            for (Berth berth : clues.berths(length)) {
                add(berth, afloat[length] * pull(berth) / sum);
            }
        }
        total = 1;
    }

    private double pull(Berth berth) {
        return Math.pow(clues.size(), clues.woundsIn(berth));
    }

    private void add(Berth berth, double weight) {
        for (int offset = 0; offset < berth.length(); offset++) {
            weights[berth.length()][berth.cell(offset)] += weight;
        }
    }
}
