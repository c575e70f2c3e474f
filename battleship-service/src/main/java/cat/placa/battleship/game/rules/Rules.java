package cat.placa.battleship.game.rules;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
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
 * @param placementSeconds for placing the fleets, from when both players are seated; null for no clock
 * @param hints whether the players agree to take advice; null if nobody has said
 */
public record Rules(
        int size,
        List<Integer> fleet,
        boolean touching,
        boolean shootAgainOnHit,
        @Nullable Integer turnSeconds,
        @Nullable Integer placementSeconds,
        @Nullable Boolean hints) {
    private static final int MAX_SIZE = 26;
    private static final int MAX_SHIPS = 20;
    private static final int MAX_CLOCK_SECONDS = 30 * 24 * 3600;

    public Rules {
        require(size >= 1 && size <= MAX_SIZE, "'size' must be from 1 to " + MAX_SIZE);
        require(
                !fleet.isEmpty() && fleet.size() <= MAX_SHIPS,
                "'fleet' must have from 1 to %d ships".formatted(MAX_SHIPS));
        require(
                Collections.min(fleet) >= 1 && Collections.max(fleet) <= size,
                "each length in 'fleet' must be from 1 to the size, " + size);
        requireClock("turnSeconds", turnSeconds);
        requireClock("placementSeconds", placementSeconds);
        fleet = fleet.stream().sorted(Comparator.reverseOrder()).toList();
    }

    public Rules(
            int size, List<Integer> fleet, boolean touching, boolean shootAgainOnHit, @Nullable Integer turnSeconds) {
        this(size, fleet, touching, shootAgainOnHit, turnSeconds, null, null);
    }

    /** Refuses ships that are not this fleet, laid out legally. */
    public void requireLegal(List<Ship> ships) {
        List<Integer> lengths = ships.stream()
                .map(Ship::length)
                .sorted(Comparator.reverseOrder())
                .toList();
        if (!lengths.equals(fleet)) {
            throw RuleException.invalid(ErrorCode.WRONG_FLEET, "The ships must have the lengths %s.".formatted(fleet));
        }
        ships.forEach(ship -> ship.requireOn(size));
        for (int i = 0; i < ships.size(); i++) {
            for (Ship other : ships.subList(0, i)) {
                int distance = ships.get(i).distanceTo(other);
                if (distance == 0) {
                    throw RuleException.invalid(
                            ErrorCode.OVERLAP, "The %s crosses the %s.".formatted(ships.get(i), other));
                }
                if (distance == 1 && !touching) {
                    throw RuleException.invalid(
                            ErrorCode.SHIPS_TOUCH,
                            "The %s touches the %s. These rules need water between ships, at corners too."
                                    .formatted(ships.get(i), other));
                }
            }
        }
    }

    private static void requireClock(String name, @Nullable Integer seconds) {
        require(
                seconds == null || (seconds >= 1 && seconds <= MAX_CLOCK_SECONDS),
                "'%s' must be from 1 to %d".formatted(name, MAX_CLOCK_SECONDS));
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw RuleException.invalid(ErrorCode.INVALID_RULES, "In 'rules', " + rule + ".");
        }
    }
}
