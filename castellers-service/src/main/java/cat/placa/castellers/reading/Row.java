package cat.placa.castellers.reading;

import java.util.List;

/** A row of a table. {@code line} is the row number that a spreadsheet or an editor shows. */
record Row(int line, List<String> cells) {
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
