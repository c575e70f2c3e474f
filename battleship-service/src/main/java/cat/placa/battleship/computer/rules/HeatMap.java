package cat.placa.battleship.computer.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Each cell's chance of a hit, if every legal fleet was equally likely.
 *
 * <p>Where few fleets are left they are all counted. Otherwise the ways to cover the open hits (hits on ships not yet
 * sunk) are counted, and the undamaged ships are assumed to lie independently of the rest.
 */
final class HeatMap {
    private static final int MAX_COUNTED_FLEETS = 2000;

    private final Observations observations;

    /** Indexed by the length of the ship, then by cell. */
    private final double[][] weights;

    private final List<List<Placement>> placementsWithoutHits = new ArrayList<>();
    private final double[] undamagedShips;
    private final List<List<Placement>> fleets = new ArrayList<>();
    private double total;

    HeatMap(Observations observations) {
        this.observations = observations;
        int lengths = observations.afloat().length;
        this.weights = new double[lengths][observations.cells()];
        this.undamagedShips = new double[lengths];
        for (int length = 0; length < lengths; length++) {
            placementsWithoutHits.add(
                    observations.openHits().isEmpty()
                            ? observations.placements(length)
                            : observations.placements(length).stream()
                                    .filter(placement -> observations.openHitsIn(placement) == 0)
                                    .toList());
        }
        boolean sawAllCovers = FleetSearch.covers(observations, this::weighCover) == FleetSearch.Outcome.EXHAUSTED;
        if (!sawAllCovers) {
            estimateEachHitAlone();
        } else if (total <= MAX_COUNTED_FLEETS
                && FleetSearch.fleets(observations, fleet -> fleets.add(List.copyOf(fleet)))
                        == FleetSearch.Outcome.EXHAUSTED) {
            countFleets();
        } else {
            fleets.clear();
            addUndamagedShips();
        }
    }

    /** Every fleet that fits the observations, or none if there are too many to list. */
    List<List<Placement>> fleets() {
        return fleets;
    }

    double chance(int cell) {
        double chance = 0;
        for (int length = 1; length < weights.length; length++) {
            chance += chance(cell, length);
        }
        return Math.min(1, chance);
    }

    /** The chance of hitting a ship of this length. */
    double chance(int cell, int length) {
        return observations.wasShot(cell) || total == 0 ? 0 : weights[length][cell] / total;
    }

    private boolean weighCover(List<Placement> cover) {
        int[] rest = observations.afloat();
        cover.forEach(placement -> rest[placement.length()]--);
        double ways = 1;
        for (int length = 1; length < rest.length; length++) {
            for (int ship = 1; ship <= rest[length]; ship++) {
                ways *= (double) placementsWithoutHits.get(length).size() / ship;
            }
        }
        for (int length = 1; length < rest.length; length++) {
            undamagedShips[length] += ways * rest[length];
        }
        for (Placement placement : cover) {
            add(placement, ways);
        }
        total += ways;
        return true;
    }

    private void countFleets() {
        Arrays.stream(weights).forEach(row -> Arrays.fill(row, 0));
        fleets.forEach(fleet -> fleet.forEach(placement -> add(placement, 1)));
        total = fleets.size();
    }

    private void addUndamagedShips() {
        for (int length = 1; length < weights.length; length++) {
            for (Placement placement : placementsWithoutHits.get(length)) {
                add(
                        placement,
                        undamagedShips[length]
                                / placementsWithoutHits.get(length).size());
            }
        }
    }

    /**
     * The fallback for when there are too many ways to cover the open hits. The ways visited so far are a biased
     * sample, since they all begin alike, so they are discarded.
     */
    private void estimateEachHitAlone() {
        Arrays.stream(weights).forEach(row -> Arrays.fill(row, 0));
        int[] afloat = observations.afloat();
        ToDoubleFunction<Placement> odds = placement -> afloat[placement.length()]
                * Math.pow(observations.size(), observations.openHitsIn(placement))
                / observations.placements(placement.length()).size();
        Arrays.setAll(undamagedShips, length -> afloat[length]);
        for (int openHit : observations.openHits()) {
            List<Placement> over = observations.placementsOver(openHit);
            double sum = over.stream().mapToDouble(odds).sum();
            for (Placement placement : over) {
                double share = odds.applyAsDouble(placement) / sum / observations.openHitsIn(placement);
                add(placement, share);
                undamagedShips[placement.length()] -= share;
            }
        }
        // Nobody knows which ships were hit, so every length keeps some chance of being elsewhere.
        Arrays.setAll(undamagedShips, length -> Math.max(undamagedShips[length], afloat[length] / 10.0));
        addUndamagedShips();
        total = 1;
    }

    private void add(Placement placement, double weight) {
        for (int offset = 0; offset < placement.length(); offset++) {
            weights[placement.length()][placement.cell(offset)] += weight;
        }
    }
}
