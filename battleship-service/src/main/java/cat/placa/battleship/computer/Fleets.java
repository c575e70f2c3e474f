package cat.placa.battleship.computer;

import cat.placa.battleship.board.Cell;
import cat.placa.battleship.board.Orientation;
import cat.placa.battleship.board.RuleException;
import cat.placa.battleship.board.Ship;
import cat.placa.battleship.game.Rules;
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
        packed(new Clues(rules, List.of(), new SearchBudget()));
        return rules;
    }

    /** Uniform over all legal fleets. One so dense that no draw fits is packed, shuffled a ship at a time, and turned. */
    public static List<Ship> random(Rules rules, RandomGenerator random) {
        Clues empty = new Clues(rules, List.of(), new SearchBudget());
        List<Berth> fleet = Stream.generate(() -> draw(empty, random))
                .limit(DRAWS)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseGet(() -> shuffled(packed(empty), empty, random));
        boolean[] turns = {random.nextBoolean(), random.nextBoolean(), random.nextBoolean()};
        return fleet.stream()
                .map(berth -> turned(berth.ship(rules.size()), rules.size(), turns))
                .toList();
    }

    /** Starting again at the first clash, instead of moving that ship, is what makes all fleets equally likely. */
    private static Optional<List<Berth>> draw(Clues empty, RandomGenerator random) {
        Sea sea = new Sea(empty.rules());
        List<Berth> fleet = new ArrayList<>();
        for (int length : empty.rules().fleet()) {
            Berth berth = anyOf(empty.berths(length), random);
            if (!sea.hasRoomFor(berth)) {
                return Optional.empty();
            }
            sea.claim(berth);
            fleet.add(berth);
        }
        return Optional.of(fleet);
    }

    private static List<Berth> packed(Clues empty) {
        List<Berth> found = new ArrayList<>();
        if (FleetSearch.fleets(empty, fleet -> !found.addAll(fleet)) != FleetSearch.Outcome.STOPPED) {
            throw RuleException.invalid(
                    "too-dense",
                    "This fleet is too dense for its board. Use fewer or shorter ships, or a larger 'size'.");
        }
        return found;
    }

    private static List<Berth> shuffled(List<Berth> fleet, Clues empty, RandomGenerator random) {
        Sea sea = new Sea(empty.rules());
        fleet.forEach(sea::claim);
        for (int shuffle = 0; shuffle < SHUFFLES_FOR_EACH_SHIP; shuffle++) {
            fleet.replaceAll(berth -> {
                sea.release(berth);
                Berth moved = anyOf(
                        empty.berths(berth.length()).stream()
                                .filter(sea::hasRoomFor)
                                .toList(),
                        random);
                sea.claim(moved);
                return moved;
            });
        }
        return fleet;
    }

    /** Mirrored left to right, top to bottom and across the diagonal, as {@code turns} says. */
    private static Ship turned(Ship ship, int size, boolean[] turns) {
        Cell end = ship.end();
        int x = turns[0] ? size - 1 - end.x() : ship.x();
        int y = turns[1] ? size - 1 - end.y() : ship.y();
        Orientation crossed =
                ship.orientation() == Orientation.HORIZONTAL ? Orientation.VERTICAL : Orientation.HORIZONTAL;
        return turns[2] ? new Ship(y, x, ship.length(), crossed) : new Ship(x, y, ship.length(), ship.orientation());
    }

    private static Berth anyOf(List<Berth> berths, RandomGenerator random) {
        return berths.get(random.nextInt(berths.size()));
    }
}
