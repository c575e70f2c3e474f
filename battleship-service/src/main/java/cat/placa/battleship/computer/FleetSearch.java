package cat.placa.battleship.computer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lays out the ships that are afloat in every way that fits the clues, first over the wounds. Its work is bounded. */
final class FleetSearch {
    enum Outcome {
        /** Every layout was visited. */
        EXHAUSTED,
        /** The visitor had seen enough. */
        STOPPED,
        OUT_OF_STEPS
    }

    private final Clues clues;
    private final List<Integer> wounds;
    private final List<List<Berth>> berthsOverWound = new ArrayList<>();
    private final Sea sea;
    private final int[] unplaced;
    private final List<Berth> placed = new ArrayList<>();
    private final Predicate<List<Berth>> wantsMore;
    private final boolean wholeFleets;
    private int steps;

    private FleetSearch(Clues clues, List<Integer> wounds, boolean wholeFleets, Predicate<List<Berth>> wantsMore) {
        this.clues = clues;
        this.wounds = wounds;
        this.sea = new Sea(clues.rules());
        this.unplaced = clues.afloat();
        this.wholeFleets = wholeFleets;
        this.wantsMore = wantsMore;
        wounds.forEach(wound -> berthsOverWound.add(berthsOver(wound)));
    }

    /** Visits each way to cover the wounds, without the ships that touch none. The list is reused. */
    static Outcome covers(Clues clues, Predicate<List<Berth>> wantsMore) {
        return new FleetSearch(clues, clues.wounds(), false, wantsMore).run();
    }

    static Outcome fleets(Clues clues, Predicate<List<Berth>> wantsMore) {
        return new FleetSearch(clues, clues.wounds(), true, wantsMore).run();
    }

    static boolean provesEmpty(Clues clues, int cell) {
        List<Integer> required =
                Stream.concat(Stream.of(cell), clues.wounds().stream()).toList();
        return new FleetSearch(clues, required, true, fleet -> false).run() == Outcome.EXHAUSTED;
    }

    private Outcome run() {
        int allowance = clues.budget().allowance();
        steps = allowance;
        boolean exhausted = berthsOverWound.contains(List.of()) || cover(0);
        clues.budget().spend(allowance - steps);
        if (exhausted) {
            return Outcome.EXHAUSTED;
        }
        return steps < 0 ? Outcome.OUT_OF_STEPS : Outcome.STOPPED;
    }

    /** Like {@link #complete}, it answers whether to go on. */
    private boolean cover(int index) {
        if (index == wounds.size()) {
            return wholeFleets ? complete(unplaced.length - 1, 0) : wantsMore.test(placed);
        }
        if (sea.isClaimed(wounds.get(index))) {
            // Only beside a ship, where none may touch it, is a wound claimed but not covered.
            return (!clues.rules().touching() && placed.stream().noneMatch(berth -> berth.covers(wounds.get(index))))
                    || cover(index + 1);
        }
        for (Berth berth : berthsOverWound.get(index)) {
            if (unplaced[berth.length()] > 0 && !tryBerth(berth, () -> cover(index + 1))) {
                return false;
            }
        }
        return true;
    }

    /** Ships of one length take their berths in order, so that no layout comes twice. */
    private boolean complete(int length, int firstChoice) {
        if (length == 0) {
            return wantsMore.test(placed);
        }
        if (unplaced[length] == 0) {
            return complete(length - 1, 0);
        }
        List<Berth> berths = clues.berths(length);
        for (int choice = firstChoice; choice < berths.size(); choice++) {
            int next = choice + 1;
            if (!tryBerth(berths.get(choice), () -> complete(length, next))) {
                return false;
            }
        }
        return true;
    }

    private boolean tryBerth(Berth berth, BooleanSupplier rest) {
        if (--steps < 0 || !sea.hasRoomFor(berth)) {
            return steps >= 0;
        }
        sea.claim(berth);
        placed.add(berth);
        unplaced[berth.length()]--;
        boolean goesOn = rest.getAsBoolean();
        unplaced[berth.length()]++;
        placed.remove(placed.size() - 1);
        sea.release(berth);
        return goesOn;
    }

    /** Those that explain the most wounds come first, since they lead to a whole fleet soonest. */
    private List<Berth> berthsOver(int wound) {
        List<Berth> over = clues.berthsOver(wound);
        if (clues.wounds().size() > 1) {
            over.sort(Comparator.comparingInt(berth -> -clues.woundsIn(berth)));
        }
        return over;
    }
}
