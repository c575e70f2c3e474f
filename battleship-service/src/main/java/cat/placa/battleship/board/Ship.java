package cat.placa.battleship.board;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A ship, from its left or bottom end. */
public record Ship(int x, int y, int length, Orientation orientation) {
    public List<Cell> cells() {
        return IntStream.range(0, length).mapToObj(this::cell).toList();
    }

    public boolean covers(Cell cell) {
        Cell end = cell(length - 1);
        return cell.x() >= x && cell.x() <= end.x() && cell.y() >= y && cell.y() <= end.y();
    }

    public Ship requireOn(int size) {
        if (length < 1 || length > size) {
            throw RuleException.invalid(
                    "invalid-length",
                    "'length' is %d, but must be from 1 to %d on this board.".formatted(length, size));
        }
        cell(0).requireOn(size);
        Cell end = cell(length - 1);
        if (!end.isOn(size)) {
            throw RuleException.invalid(
                    "off-board",
                    "The %s would end at %s, off the board: x and y run from 0 to %d.".formatted(this, end, size - 1));
        }
        return this;
    }

    private Cell cell(int step) {
        return orientation == Orientation.HORIZONTAL ? new Cell(x + step, y) : new Cell(x, y + step);
    }

    @Override
    public String toString() {
        return "%s ship of length %d at %s".formatted(orientation.name().toLowerCase(Locale.ROOT), length, cell(0));
    }
}
