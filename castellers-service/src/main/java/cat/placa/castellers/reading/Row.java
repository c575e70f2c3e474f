package cat.placa.castellers.reading;

import java.util.List;
import java.util.Set;

/**
 * A row of a table.
 *
 * @param line the row number that a spreadsheet or an editor shows
 * @param hidden whether a spreadsheet hides it
 * @param merged the columns whose cell is covered by a merged range, and so repeats the text of the range's first cell
 */
record Row(int line, List<String> cells, boolean hidden, Set<Integer> merged) {
    Row(int line, List<String> cells) {
        this(line, cells, false, Set.of());
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isBlank);
    }

    long filledCells() {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
}
