package cat.placa.battleship.board.rules;

import static cat.placa.battleship.board.rules.Orientation.HORIZONTAL;
import static cat.placa.battleship.board.rules.Orientation.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import cat.placa.battleship.rules.RuleException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private final Board board = new Board(5);

    @Test
    void everyShotCounts() {
        assertThat(board.shoot(new Cell(2, 2))).isEqualTo(new Shot(2, 2, ShotResult.WATER, false));
        assertThat(board.shoot(new Cell(2, 2))).isEqualTo(new Shot(2, 2, ShotResult.WATER, true));
        assertThat(board.shots()).isEqualTo(2);
    }

    @Test
    void aShotAtAHitCellAnswersAsTheShipNowStands() {
        board.add(new Ship(0, 0, 2, HORIZONTAL));

        assertThat(shootAll(0, 0, 0, 0, 1, 0, 0, 0))
                .containsExactly(ShotResult.HIT, ShotResult.HIT, ShotResult.SUNK, ShotResult.SUNK);
    }

    @Test
    void touchingShipsSinkSeparately() {
        board.add(new Ship(0, 0, 2, HORIZONTAL));
        board.add(new Ship(2, 0, 1, HORIZONTAL));

        assertThat(shootAll(2, 0, 1, 0)).containsExactly(ShotResult.SUNK, ShotResult.HIT);
        assertThat(board.isFleetSunk()).isFalse();
        assertThat(shootAll(0, 0)).containsExactly(ShotResult.SUNK);
        assertThat(board.isFleetSunk()).isTrue();
    }

    @Test
    void aShipAddedWhereAShotFoundWaterIsUnhurt() {
        board.shoot(new Cell(0, 0));
        board.add(new Ship(0, 0, 1, VERTICAL));

        assertThat(board.cell(new Cell(0, 0))).isEqualTo("V");
        assertThat(board.shoot(new Cell(0, 0))).isEqualTo(new Shot(0, 0, ShotResult.SUNK, true));
        assertThat(board.cell(new Cell(0, 0))).isEqualTo("X");
    }

    @Test
    void aBoardWithNoShipsHasNoSunkFleet() {
        assertThat(board.isFleetSunk()).isFalse();
    }

    @Test
    void shipsMayLieFlushWithEachEdge() {
        board.add(new Ship(0, 0, 4, HORIZONTAL));
        board.add(new Ship(4, 0, 4, VERTICAL));
        board.add(new Ship(1, 4, 4, HORIZONTAL));
        board.add(new Ship(0, 1, 4, VERTICAL));

        assertThat(board.drawing()).isEqualTo("VVVVV\nV---V\nV---V\nV---V\nVVVVV\n");
    }

    @ParameterizedTest
    @CsvSource({
        "3,0,3,HORIZONTAL",
        "0,3,3,VERTICAL",
        "-1,0,2,HORIZONTAL",
        "0,5,1,VERTICAL",
        "0,0,0,VERTICAL",
        "0,0,2147483647,VERTICAL",
        "2147483647,0,2,HORIZONTAL"
    })
    void aShipOffTheBoardChangesNothing(int x, int y, int length, Orientation orientation) {
        assertThatExceptionOfType(RuleException.class)
                .isThrownBy(() -> board.add(new Ship(x, y, length, orientation)))
                .matches(refusal -> !refusal.isConflict());
        assertThat(board.ships()).isEmpty();
    }

    private List<ShotResult> shootAll(int... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> board.shoot(new Cell(coordinates[2 * i], coordinates[2 * i + 1]))
                        .result())
                .toList();
    }
}
