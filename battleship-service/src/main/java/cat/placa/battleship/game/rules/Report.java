package cat.placa.battleship.game.rules;

import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import org.jspecify.annotations.Nullable;

/** All that a shot tells the player who fired it. Only a shot that sinks a ship shows that ship. */
public record Report(
        int x, int y, ShotResult result, @Nullable Ship ship) {
    public static Report of(Board target, Cell cell) {
        ShotResult result = target.shoot(cell).result();
        return new Report(
                cell.x(),
                cell.y(),
                result,
                result == ShotResult.SUNK ? target.shipAt(cell).orElseThrow() : null);
    }

    public Cell cell() {
        return new Cell(x, y);
    }
}
