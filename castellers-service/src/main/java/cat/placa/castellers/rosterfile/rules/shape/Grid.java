package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.text.TextLine;
import java.util.List;

/** The first rows of a text, a CSV file or a sheet, from which its shape is told. The rest is only ever streamed. */
public record Grid(Source source, List<Row> opening) {
    public enum Source {
        /** Each row is a line, in one cell. */
        TEXT,
        /** A missing quote can split a cell in two. */
        CSV,
        SHEET
    }

    public Grid {
        opening = source == Source.TEXT
                ? opening
                : opening.stream()
                        .map(Row::withoutErrorValues)
                        .filter(row -> !row.isBlank())
                        .toList();
    }

    /** Whether it is a text, or a table that holds the lines of one in a single column. */
    boolean holdsLines() {
        return opening.stream().allMatch(row -> row.filledCells() <= 1)
                && opening.stream().map(Row::firstFilled).distinct().count() <= 1;
    }

    List<Row> below(int line) {
        return opening.stream().filter(row -> row.line() > line).toList();
    }

    public boolean mentionsPositions() {
        return opening.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> PositionCell.isKnown(cell)
                        || Heading.of(cell).isKnown()
                        || (holdsLines() && TextLine.hasKnownPosition(cell)));
    }
}
