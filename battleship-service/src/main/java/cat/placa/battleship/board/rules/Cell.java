package cat.placa.battleship.board.rules;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;

/** {@code (0,0)} is the bottom left; {@code x} runs right and {@code y} up. */
public record Cell(int x, int y) {
    public boolean isOn(int size) {
        return x >= 0 && y >= 0 && x < size && y < size;
    }

    public Cell requireOn(int size) {
        if (!isOn(size)) {
            throw RuleException.invalid(
                    ErrorCode.OFF_BOARD, "%s is off the board: x and y run from 0 to %d.".formatted(this, size - 1));
        }
        return this;
    }

    /** Its place when the cells of a board are counted row by row. */
    public int index(int size) {
        return y * size + x;
    }

    @Override
    public String toString() {
        return "(%d,%d)".formatted(x, y);
    }
}
