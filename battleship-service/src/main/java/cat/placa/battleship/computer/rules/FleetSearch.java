package cat.placa.battleship.computer.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A bounded backtracking search for the layouts of the ships afloat that fit the observations. It covers the open hits
 * (hits on ships not yet sunk) first, and then places the other ships.
 */
final class FleetSearch {
    enum Outcome {
        /** Every layout was visited. */
        EXHAUSTED,
        /** The visitor had seen enough. */
        STOPPED,
        OUT_OF_STEPS
    }

    private final Observations observations;
    private final List<Integer> openHits;
    private final List<List<Placement>> placementsOverHit = new ArrayList<>();
    private final OccupancyGrid grid;
    private final int[] unplaced;
    private final List<Placement> placed = new ArrayList<>();
    private final Predicate<List<Placement>> wantsMore;
    private final boolean wholeFleets;
    private int steps;

    private FleetSearch(
            Observations observations,
            List<Integer> openHits,
            boolean wholeFleets,
            Predicate<List<Placement>> wantsMore) {
        this.observations = observations;
        this.openHits = openHits;
        this.grid = new OccupancyGrid(observations.rules());
        this.unplaced = observations.afloat();
        this.wholeFleets = wholeFleets;
        this.wantsMore = wantsMore;
        openHits.forEach(openHit -> placementsOverHit.add(placementsOver(openHit)));
    }

    /** Visits each way to cover the open hits, leaving out the undamaged ships. The list is reused between visits. */
    static Outcome covers(Observations observations, Predicate<List<Placement>> wantsMore) {
        return new FleetSearch(observations, observations.openHits(), false, wantsMore).run();
    }

    static Outcome fleets(Observations observations, Predicate<List<Placement>> wantsMore) {
        return new FleetSearch(observations, observations.openHits(), true, wantsMore).run();
    }

    static boolean provesEmpty(Observations observations, int cell) {
        List<Integer> required =
                Stream.concat(Stream.of(cell), observations.openHits().stream()).toList();
        return new FleetSearch(observations, required, true, fleet -> false).run() == Outcome.EXHAUSTED;
    }

    private Outcome run() {
        int allowance = observations.budget().allowance();
        steps = allowance;
        boolean exhausted = placementsOverHit.contains(List.of()) || cover(0);
        observations.budget().spend(allowance - steps);
        if (exhausted) {
            return Outcome.EXHAUSTED;
        }
        return steps < 0 ? Outcome.OUT_OF_STEPS : Outcome.STOPPED;
    }

    /** Covers the open hits from {@code index} on, and returns whether the search should continue. */
    private boolean cover(int index) {
        if (index == openHits.size()) {
            return wholeFleets ? complete(unplaced.length - 1, 0) : wantsMore.test(placed);
        }
        if (grid.isClaimed(openHits.get(index))) {
            // Where ships may not touch, a hit may be claimed only because it is beside a ship. That is a dead end.
            return (!observations.rules().touching()
                            && placed.stream().noneMatch(placement -> placement.covers(openHits.get(index))))
                    || cover(index + 1);
        }
        for (Placement placement : placementsOverHit.get(index)) {
            if (unplaced[placement.length()] > 0 && !tryPlacement(placement, () -> cover(index + 1))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Places the remaining ships, and returns whether the search should continue. Ships of one length take their
     * placements in order, so that no layout is visited twice.
     */
    private boolean complete(int length, int firstChoice) {
        if (length == 0) {
            return wantsMore.test(placed);
        }
        if (unplaced[length] == 0) {
            return complete(length - 1, 0);
        }
        List<Placement> placements = observations.placements(length);
        for (int choice = firstChoice; choice < placements.size(); choice++) {
            int next = choice + 1;
            if (!tryPlacement(placements.get(choice), () -> complete(length, next))) {
                return false;
            }
        }
        return true;
    }

    private boolean tryPlacement(Placement placement, BooleanSupplier rest) {
        if (--steps < 0 || !grid.hasRoomFor(placement)) {
            return steps >= 0;
        }
        grid.claim(placement);
        placed.add(placement);
        unplaced[placement.length()]--;
        boolean goesOn = rest.getAsBoolean();
        unplaced[placement.length()]++;
        placed.remove(placed.size() - 1);
        grid.release(placement);
        return goesOn;
    }

    /** Placements that cover the most hits come first, since they lead to a whole fleet soonest. */
    private List<Placement> placementsOver(int openHit) {
        List<Placement> over = observations.placementsOver(openHit);
        if (observations.openHits().size() > 1) {
            over.sort(Comparator.comparingInt(placement -> -observations.openHitsIn(placement)));
        }
        return over;
    }
}
