package cat.placa.battleship.computer.rules;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out each cell's chance of a hit, and the best next shot. The same shots always get the same advice. */
public final class Advice {
    /** Proving a cell empty is a search, so there is a limit to how often one move tries. */
    private static final int MAX_PROOFS = 30;

    /** By up to what part chance may raise a cell's score. More costs shots, and less lets an opponent learn the order. */
    private static final double WHIM = 0.15;

    private static final double WHIM_WITH_OPEN_HITS = 0.05;

    private final Observations observations;
    private final HeatMap heatMap;
    private double @Nullable [] chances;

    public Advice(Rules rules, List<Report> shots, SearchBudget budget) {
        this.observations = new Observations(rules, shots, budget);
        this.heatMap = new HeatMap(observations);
    }

    /**
     * Refuses shots that no fleet can explain. If the search runs out of steps before it can tell, they are accepted.
     */
    public Advice requireExplained() {
        if (FleetSearch.fleets(observations, fleet -> false) == FleetSearch.Outcome.EXHAUSTED) {
            throw Observations.impossible("the ships that are afloat cannot cover the hits and avoid the water");
        }
        return this;
    }

    public double chance(Cell cell) {
        return chances()[cell.index(observations.size())];
    }

    public Cell likeliest() {
        return cell(highest(chances()));
    }

    /** Choosing a shot does as well on the heat map's rougher figures, so these are worked out only for whoever asks. */
    private double[] chances() {
        if (chances == null) {
            boolean isHunting = !hasOpenHits() && heatMap.fleets().isEmpty();
            chances = isHunting
                    ? Crowding.chances(observations)
                    : IntStream.range(0, observations.cells())
                            .mapToDouble(heatMap::chance)
                            .toArray();
        }
        return chances;
    }

    /** The shot that should end the game soonest, or none once the fleet is sunk. */
    public Optional<Cell> best() {
        if (observations.shortestAfloat() == 0) {
            return Optional.empty();
        }
        List<List<Placement>> fleets = heatMap.fleets();
        boolean isEndgame = !fleets.isEmpty() && fleets.size() <= Endgame.MAX_FLEETS;
        return Optional.of(
                isEndgame
                        ? cell(Endgame.bestCell(observations, fleets))
                        : bestPossible(ShotScoring.againstChance(observations, heatMap)));
    }

    /** A shot that is nearly the best, drawn at random and with more weight on the hiding places. */
    Cell unpredictable(RandomGenerator random) {
        double[] scores = ShotScoring.wary(observations, heatMap, random::nextDouble);
        double whim = hasOpenHits() ? WHIM_WITH_OPEN_HITS : WHIM;
        Arrays.setAll(scores, cell -> scores[cell] * (1 + whim * random.nextDouble()));
        return bestPossible(scores);
    }

    boolean hasOpenHits() {
        return !observations.openHits().isEmpty();
    }

    /** Picks a random cell among those that may hold a ship. */
    Cell atRandom(RandomGenerator random) {
        return bestPossible(IntStream.range(0, observations.cells())
                .mapToDouble(cell -> heatMap.chance(cell) > 0 ? 1 + random.nextDouble() : 0)
                .toArray());
    }

    /**
     * Picks the highest-scoring cell that is not provably empty. The proof is needed because an estimated heat map can
     * give a chance to a cell that no whole fleet covers.
     */
    private Cell bestPossible(double[] scores) {
        int choice = highest(scores);
        for (int proofs = 0;
                proofs < MAX_PROOFS && heatMap.fleets().isEmpty() && FleetSearch.provesEmpty(observations, choice);
                proofs++) {
            scores[choice] = -1;
            choice = highest(scores);
        }
        return cell(choice);
    }

    /** Returns the cell with the highest value among those not yet shot. */
    private int highest(double[] values) {
        int highest = 0;
        for (int cell = 1; cell < values.length; cell++) {
            if (observations.wasShot(highest) || (!observations.wasShot(cell) && values[cell] > values[highest])) {
                highest = cell;
            }
        }
        return highest;
    }

    private Cell cell(int index) {
        return new Cell(index % observations.size(), index / observations.size());
    }
}
