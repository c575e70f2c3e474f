package cat.placa.battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.battleship.game.rules.Seat;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StorageTest {

    @Test
    void aShotBetweenReadingTheRowAndTheLogBringsItsClock() {
        Player host = Player.oneShotFromWinning();

        QuarkusTransaction.requiringNew().run(() -> {
            GameRow row = GameRow.findById(UUID.fromString(host.game()));
            Long before = row.deadlineMillis;
            host.shoot(3, 3).statusCode(200);

            StoredGame read = StoredGame.ofUnlocked(row);

            assertThat(read.game().isTurnOf(Seat.GUEST)).isTrue();
            assertThat(read.row().deadlineMillis).isGreaterThan(before);
        });
    }
}
