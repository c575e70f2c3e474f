package cat.placa.battleship.computer.rules;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Orientation;
import cat.placa.battleship.board.rules.Ship;
import java.util.stream.IntStream;

/** Where a ship could lie: {@code length} cells from {@code first}, {@code step} apart, by {@link Cell#index}. */
record Placement(int first, int step, int length) {
    static Placement of(Ship ship, int size) {
        return new Placement(
                new Cell(ship.x(), ship.y()).index(size),
                ship.orientation() == Orientation.HORIZONTAL ? 1 : size,
                ship.length());
    }

    int cell(int offset) {
        return first + offset * step;
    }

    IntStream cells() {
        return IntStream.range(0, length).map(this::cell);
    }

    boolean covers(int cell) {
        return cell >= first && cell <= cell(length - 1) && (cell - first) % step == 0;
    }

    Ship ship(int size) {
        return new Ship(first % size, first / size, length, step == 1 ? Orientation.HORIZONTAL : Orientation.VERTICAL);
    }
}
