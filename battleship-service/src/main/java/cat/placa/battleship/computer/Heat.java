package cat.placa.battleship.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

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
        if (!sawAllCovers) {
            estimateEachWoundAlone();
        } else if (total <= FEW_FLEETS
                && FleetSearch.fleets(clues, fleet -> fleets.add(List.copyOf(fleet)))
                        == FleetSearch.Outcome.EXHAUSTED) {
            countFleets();
        } else {
            fleets.clear();
            addUnwoundedShips();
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

    private void addUnwoundedShips() {
        for (int length = 1; length < weights.length; length++) {
            for (Berth berth : clearBerths.get(length)) {
                add(berth, unwounded[length] / clearBerths.get(length).size());
            }
        }
    }

    /** For wounds too many to cover in every way. The covers seen so far all begin alike, so they are thrown away. */
    private void estimateEachWoundAlone() {
        Arrays.stream(weights).forEach(row -> Arrays.fill(row, 0));
        int[] afloat = clues.afloat();
        ToDoubleFunction<Berth> odds = berth -> afloat[berth.length()]
                * Math.pow(clues.size(), clues.woundsIn(berth))
                / clues.berths(berth.length()).size();
        Arrays.setAll(unwounded, length -> afloat[length]);
        for (int wound : clues.wounds()) {
            List<Berth> over = clues.berthsOver(wound);
            double sum = over.stream().mapToDouble(odds).sum();
            for (Berth berth : over) {
                double share = odds.applyAsDouble(berth) / sum / clues.woundsIn(berth);
                add(berth, share);
                unwounded[berth.length()] -= share;
            }
        }
        // No ship is known to be wounded, so none loses all its chance elsewhere.
        Arrays.setAll(unwounded, length -> Math.max(unwounded[length], afloat[length] / 10.0));
        addUnwoundedShips();
        total = 1;
    }

    private void add(Berth berth, double weight) {
        for (int offset = 0; offset < berth.length(); offset++) {
            weights[berth.length()][berth.cell(offset)] += weight;
        }
    }
}
