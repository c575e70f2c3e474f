package cat.placa.battleship.game;

import cat.placa.battleship.board.RuleException;
import cat.placa.battleship.board.Ship;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one game.
 *
 * @param fleet the ships' lengths, longest first
 * @param touching whether ships may touch; if not, not even at a corner
 * @param turnSeconds null for no clock
 */
public record Rules(
        int size,
        List<Integer> fleet,
        boolean touching,
        boolean shootAgainOnHit,
        @Nullable Integer turnSeconds) {
    private static final int LARGEST = 26;
    private static final int MOST_SHIPS = 20;
    private static final int LONGEST_TURN = 30 * 24 * 3600;

    public Rules {
        require(size >= 1 && size <= LARGEST, "'size' must be from 1 to " + LARGEST);
        require(
                !fleet.isEmpty() && fleet.size() <= MOST_SHIPS,
                "'fleet' must have from 1 to %d ships".formatted(MOST_SHIPS));
        require(
                Collections.min(fleet) >= 1 && Collections.max(fleet) <= size,
                "each length in 'fleet' must be from 1 to the size, " + size);
        require(
                turnSeconds == null || (turnSeconds >= 1 && turnSeconds <= LONGEST_TURN),
                "'turnSeconds' must be from 1 to " + LONGEST_TURN);
        fleet = fleet.stream().sorted(Comparator.reverseOrder()).toList();
    }

    /** Refuses ships that are not this fleet, laid out legally. */
    public void requireLegal(List<Ship> ships) {
        List<Integer> lengths = ships.stream()
                .map(Ship::length)
                .sorted(Comparator.reverseOrder())
                .toList();
        if (!lengths.equals(fleet)) {
            throw RuleException.invalid("wrong-fleet", "The ships must have the lengths %s.".formatted(fleet));
        }
        ships.forEach(ship -> ship.requireOn(size));
        for (int i = 0; i < ships.size(); i++) {
            for (Ship other : ships.subList(0, i)) {
                int distance = ships.get(i).distanceTo(other);
                if (distance == 0) {
                    throw RuleException.invalid("overlap", "The %s crosses the %s.".formatted(ships.get(i), other));
                }
                if (distance == 1 && !touching) {
                    throw RuleException.invalid(
                            "ships-touch",
                            "The %s touches the %s. These rules need water between ships, at corners too."
                                    .formatted(ships.get(i), other));
                }
            }
        }
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw RuleException.invalid("invalid-rules", "In 'rules', " + rule + ".");
        }
    }
}
