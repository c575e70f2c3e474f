package cat.placa.battleship.computer.rules;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.Symmetry;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Lays out whole fleets. */
public final class Fleets {
    /** The Russian fleet, the densest of the presets, fits about once in 4,000 draws. */
    private static final int DRAWS = 50_000;

    private static final int SHUFFLES_FOR_EACH_SHIP = 50;

    private Fleets() {}

    public static Rules requirePlaceable(Rules rules) {
        packed(new Observations(rules, List.of(), new SearchBudget()));
        return rules;
    }

    /**
     * Draws uniformly from all legal fleets. If the rules are so dense that no draw fits, it finds one layout by
     * search, moves its ships at random and mirrors the result.
     */
    public static List<Ship> random(Rules rules, RandomGenerator random) {
        Observations empty = new Observations(rules, List.of(), new SearchBudget());
        List<Placement> fleet = Stream.generate(() -> draw(empty, random))
                .limit(DRAWS)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseGet(() -> shuffled(packed(empty), empty, random));
        Symmetry symmetry = new Symmetry(random.nextBoolean(), random.nextBoolean(), random.nextBoolean());
        return fleet.stream()
                .map(placement -> symmetry.apply(placement.ship(rules.size()), rules.size()))
                .toList();
    }

    /** Starting again at the first clash, instead of moving that ship, is what makes all fleets equally likely. */
    private static Optional<List<Placement>> draw(Observations empty, RandomGenerator random) {
        OccupancyGrid grid = new OccupancyGrid(empty.rules());
        List<Placement> fleet = new ArrayList<>();
        for (int length : empty.rules().fleet()) {
            Placement placement = anyOf(empty.placements(length), random);
            if (!grid.hasRoomFor(placement)) {
                return Optional.empty();
            }
            grid.claim(placement);
            fleet.add(placement);
        }
        return Optional.of(fleet);
    }

    private static List<Placement> packed(Observations empty) {
        List<Placement> found = new ArrayList<>();
        if (FleetSearch.fleets(empty, fleet -> !found.addAll(fleet)) != FleetSearch.Outcome.STOPPED) {
            throw RuleException.invalid(
                    ErrorCode.TOO_DENSE,
                    "This fleet is too dense for its board. Use fewer or shorter ships, or a larger 'size'.");
        }
        return found;
    }

    private static List<Placement> shuffled(List<Placement> fleet, Observations empty, RandomGenerator random) {
        OccupancyGrid grid = new OccupancyGrid(empty.rules());
        fleet.forEach(grid::claim);
        for (int shuffle = 0; shuffle < SHUFFLES_FOR_EACH_SHIP; shuffle++) {
            fleet.replaceAll(placement -> {
                grid.release(placement);
                Placement moved = anyOf(
                        empty.placements(placement.length()).stream()
                                .filter(grid::hasRoomFor)
                                .toList(),
                        random);
                grid.claim(moved);
                return moved;
            });
        }
        return fleet;
    }

    private static Placement anyOf(List<Placement> placements, RandomGenerator random) {
        return placements.get(random.nextInt(placements.size()));
    }
}
