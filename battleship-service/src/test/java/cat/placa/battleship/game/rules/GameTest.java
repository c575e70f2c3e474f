package cat.placa.battleship.game.rules;

import static cat.placa.battleship.game.rules.Seat.GUEST;
import static cat.placa.battleship.game.rules.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final Rules TWO_SHIPS = new Rules(4, List.of(1, 2), false, true, null);
    private static final List<Ship> FLEET = Ship.allIn("0,0,2,horizontal;3,3,1,vertical");

    private final Game game = new Game(TWO_SHIPS, HOST, List.of());

    @Test
    void aGameFromWaitingToItsOneEndAndAgainFromItsHistory() {
        game.place(HOST, FLEET);
        assertThat(game.status()).isEqualTo(Game.Status.WAITING);
        game.join();
        refused(() -> game.shoot(HOST, new Cell(0, 0)), ErrorCode.NOT_PLAYING);
        game.place(GUEST, FLEET);
        refused(() -> game.place(HOST, FLEET), ErrorCode.ALREADY_STARTED);

        assertThat(game.shoot(HOST, new Cell(3, 3)).ship()).isEqualTo(FLEET.get(1));
        refused(() -> game.shoot(HOST, new Cell(3, 3)), ErrorCode.ALREADY_SHOT);
        game.shoot(HOST, new Cell(2, 2));
        refused(() -> game.shoot(HOST, new Cell(0, 0)), ErrorCode.NOT_YOUR_TURN);
        Stream.of(new Cell(0, 0), new Cell(1, 0), new Cell(3, 3)).forEach(cell -> game.shoot(GUEST, cell));

        refused(() -> game.resign(GUEST), ErrorCode.GAME_OVER);
        assertThat(new Game(TWO_SHIPS, HOST, game.history()).events(Event.Finished.class))
                .containsExactly(new Event.Finished(GUEST, Event.Ending.FLEET_SUNK));
    }

    @Test
    void nobodyWinsOrJoinsAGameGivenUpWhileWaiting() {
        game.resign(HOST);

        assertThat(game.outcome().orElseThrow().winner()).isNull();
        refused(game::join, ErrorCode.GAME_OVER);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0,2,vertical|WRONG_FLEET",
                "0,0,2,vertical;0,1,1,vertical|OVERLAP",
                "0,0,2,vertical;1,2,1,vertical|SHIPS_TOUCH",
                "0,3,2,vertical;3,0,1,vertical|OFF_BOARD"
            })
    void anIllegalFleetIsRefused(String ships, ErrorCode code) {
        refused(() -> game.place(HOST, Ship.allIn(ships)), code);
    }

    private void refused(Runnable command, ErrorCode code) {
        List<Event> before = game.history();
        assertThatExceptionOfType(RuleException.class)
                .isThrownBy(command::run)
                .extracting(RuleException::code)
                .isEqualTo(code);
        assertThat(game.history()).isEqualTo(before);
    }
}
