package cat.placa.battleship.game.rules;

import cat.placa.battleship.board.rules.Ship;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened in a game. A game is nothing but the list of these. */
public sealed interface Event {
    enum Ending {
        FLEET_SUNK,
        RESIGNATION,
        TIMEOUT
    }

    record Joined() implements Event {}

    record Placed(Seat by, List<Ship> ships) implements Event {}

    record Started(Seat first) implements Event {}

    record Fired(Seat by, Report report) implements Event {}

    /** Nobody wins a game that is cancelled, or in which neither fleet was placed in time. */
    record Finished(@Nullable Seat winner, Ending ending) implements Event {}
}
