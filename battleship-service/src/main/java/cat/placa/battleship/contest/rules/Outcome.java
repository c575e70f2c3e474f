package cat.placa.battleship.contest.rules;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import org.jspecify.annotations.Nullable;

/**
 * What came of an {@link Aim}. It has either a result or a fault.
 *
 * @param ship the ship that it sank
 * @param finished whether the board takes no more shots
 */
public record Outcome(
        int board,
        int x,
        int y,
        @Nullable ShotResult result,
        @Nullable Ship ship,
        @Nullable Fault fault,
        boolean finished) {}
