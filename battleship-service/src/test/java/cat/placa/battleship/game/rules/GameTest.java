package cat.placa.battleship.game.rules;

import static cat.placa.battleship.game.rules.Seat.GUEST;
import static cat.placa.battleship.game.rules.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.RuleException;
import cat.placa.battleship.board.rules.Ship;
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
        refused(() -> game.shoot(HOST, new Cell(0, 0)), "not-playing");
        game.place(GUEST, FLEET);
        refused(() -> game.place(HOST, FLEET), "already-started");

        assertThat(game.shoot(HOST, new Cell(3, 3)).ship()).isEqualTo(FLEET.get(1));
        refused(() -> game.shoot(HOST, new Cell(3, 3)), "already-shot");
        game.shoot(HOST, new Cell(2, 2));
        refused(() -> game.shoot(HOST, new Cell(0, 0)), "not-your-turn");
        Stream.of(new Cell(0, 0), new Cell(1, 0), new Cell(3, 3)).forEach(cell -> game.shoot(GUEST, cell));

        refused(() -> game.resign(GUEST), "game-over");
        assertThat(new Game(TWO_SHIPS, HOST, game.history()).events(Event.Finished.class))
                .containsExactly(new Event.Finished(GUEST, Event.Ending.FLEET_SUNK));
    }

    @Test
    void nobodyWinsOrJoinsAGameGivenUpWhileWaiting() {
        game.resign(HOST);

        assertThat(game.outcome().orElseThrow().winner()).isNull();
        refused(game::join, "game-over");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0,2,vertical|wrong-fleet",
                "0,0,2,vertical;0,1,1,vertical|overlap",
                "0,0,2,vertical;1,2,1,vertical|ships-touch",
                "0,3,2,vertical;3,0,1,vertical|off-board"
            })
    void anIllegalFleetIsRefused(String ships, String code) {
        refused(() -> game.place(HOST, Ship.allIn(ships)), code);
    }

    private void refused(Runnable command, String code) {
        List<Event> before = game.history();
        assertThatExceptionOfType(RuleException.class)
                .isThrownBy(command::run)
                .extracting(RuleException::code)
                .isEqualTo(code);
        assertThat(game.history()).isEqualTo(before);
    }
}
