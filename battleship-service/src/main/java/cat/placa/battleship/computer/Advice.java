package cat.placa.battleship.computer;

import cat.placa.battleship.board.Cell;
import cat.placa.battleship.game.Report;
import cat.placa.battleship.game.Rules;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What can be made of the shots so far. The same shots always get the same advice. */
public final class Advice {
    /** Proving a cell empty is a search, so there is a limit to how often one move tries. */
    private static final int MOST_PROOFS = 30;

    private final Clues clues;
    private final Heat heat;

    public Advice(Rules rules, List<Report> shots, SearchBudget budget) {
        this.clues = new Clues(rules, shots, budget);
        this.heat = new Heat(clues);
    }

    /** For shots that someone has typed in. A history too tangled to settle gets the benefit of the doubt. */
    public Advice requireExplained() {
        if (FleetSearch.fleets(clues, fleet -> false) == FleetSearch.Outcome.EXHAUSTED) {
            throw Clues.impossible("the ships that are afloat cannot cover the hits and avoid the water");
        }
        return this;
    }

    public double chance(Cell cell) {
        return heat.chance(cell.index(clues.size()));
    }

    public Cell likeliest() {
        return cell(highest(
                IntStream.range(0, clues.cells()).mapToDouble(heat::chance).toArray()));
    }

    /** The shot that should end the game soonest, or none once the fleet is sunk. */
    public Optional<Cell> best() {
        if (clues.shortestAfloat() == 0) {
            return Optional.empty();
        }
        List<List<Berth>> fleets = heat.fleets();
        boolean isEndgame = !fleets.isEmpty() && fleets.size() <= Endgame.MOST_FLEETS;
        return Optional.of(isEndgame ? cell(Endgame.bestCell(clues, fleets)) : bestPossible(Hunt.worth(clues, heat)));
    }

    boolean hasWounds() {
        return !clues.wounds().isEmpty();
    }

    /** Any cell that may hold a ship. */
    Cell atRandom(RandomGenerator random) {
        return bestPossible(IntStream.range(0, clues.cells())
                .mapToDouble(cell -> heat.chance(cell) > 0 ? 1 + random.nextDouble() : 0)
                .toArray());
    }

    /** An estimate can give a chance to a cell that no whole fleet covers. */
    private Cell bestPossible(double[] worth) {
        int choice = highest(worth);
        for (int proofs = 0;
                proofs < MOST_PROOFS && heat.fleets().isEmpty() && FleetSearch.provesEmpty(clues, choice);
                proofs++) {
            worth[choice] = -1;
            choice = highest(worth);
        }
        return cell(choice);
    }

    /** Among the cells not yet shot. */
    private int highest(double[] values) {
        int highest = 0;
        for (int cell = 1; cell < values.length; cell++) {
            if (clues.wasShot(highest) || (!clues.wasShot(cell) && values[cell] > values[highest])) {
                highest = cell;
            }
        }
        return highest;
    }

    private Cell cell(int index) {
        return new Cell(index % clues.size(), index / clues.size());
    }
}
