package cat.placa.battleship.board.rules;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A ship, from its left or bottom end. */
public record Ship(int x, int y, int length, Orientation orientation) {
    public static final Comparator<Ship> BY_PLACE =
            Comparator.comparingInt(Ship::x).thenComparingInt(Ship::y);

    /** The text form of a fleet: {@code 0,0,3,horizontal;1,3,2,vertical}, sorted by x and then y. It is published, and stored. */
    public static String codeOf(List<Ship> ships) {
        return ships.stream()
                .sorted(BY_PLACE)
                .map(ship -> ship.x + "," + ship.y + "," + ship.length + ","
                        + ship.orientation.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(";"));
    }

    public static List<Ship> allIn(String code) {
        return Stream.of(code.split(";"))
                .map(ship -> ship.split(",", -1))
                .map(parts -> new Ship(
                        Integer.parseInt(parts[0]),
                        Integer.parseInt(parts[1]),
                        Integer.parseInt(parts[2]),
                        Orientation.valueOf(parts[3].toUpperCase(Locale.ROOT))))
                .toList();
    }

    /** Its right or top end. */
    public Cell end() {
        return cell(length - 1);
    }

    /** In king's steps: 0 where they cross, and 1 where they touch, even at a corner. */
    public int distanceTo(Ship other) {
        int across = Math.max(x - other.end().x(), other.x - end().x());
        int along = Math.max(y - other.end().y(), other.y - end().y());
        return Math.max(0, Math.max(across, along));
    }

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
                    ErrorCode.INVALID_LENGTH,
                    "'length' is %d, but must be from 1 to %d on this board.".formatted(length, size));
        }
        cell(0).requireOn(size);
        Cell end = cell(length - 1);
        if (!end.isOn(size)) {
            throw RuleException.invalid(
                    ErrorCode.OFF_BOARD,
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
