package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the shape of a table from its header, if it has one, and from where the known positions stand.
 *
 * @param firstColumn the first that holds words, past any margin or row numbers
 */
record TableShapes(Grid grid, Header header, int firstColumn) {
    TableShapes(Grid grid, Header header) {
        this(grid, header, HeaderSearch.firstColumnOfWords(grid.opening()));
    }

    Shape shape() {
        if (leavesRoomForNamesOnTop() && hasTicksBesidePositions()) {
            return Shape.TICKS;
        }
        if (header.isAbsent() || (!header.isComplete() && rowOfHeadings().isPresent())) {
            return shapeWithoutHeader();
        }
        if (listsNamesBesidePositions()) {
            return Shape.POSITION_PER_ROW;
        }
        if (mayContinuePositions()) {
            throw unclear(grid.below(header.line()).get(0));
        }
        boolean hasSections = header.namesPeople()
                && !header.givesPositions()
                && grid.opening().stream().anyMatch(Row::isSectionHeading);
        return hasSections ? Shape.SECTIONS : Shape.PERSON_PER_ROW;
    }

    /** The row that heads the columns, for a position to a column. */
    Row headings(@Nullable Integer givenLine) {
        return grid.opening().stream()
                .filter(row -> givenLine != null && row.line() == givenLine)
                .findAny()
                .or(this::rowOfHeadings)
                .or(() -> grid.opening().stream()
                        .filter(row -> row.filledCells() > 1)
                        .findFirst())
                .orElseThrow(ProblemCode.NO_POSITIONS::raise);
    }

    /** The row that labels the columns of ticks. */
    Row rowAboveTicks() {
        return grid.opening().stream()
                .takeWhile(row -> !hasTicks(row))
                .filter(row -> filledAfterFirst(row).anyMatch(cell -> !Cells.isUnticked(cell)))
                .reduce((above, below) -> below)
                .orElseThrow(ProblemCode.NO_NAME_COLUMN::raise);
    }

    private Shape shapeWithoutHeader() {
        List<Row> labelled = grid.opening().stream()
                .filter(row -> !Clutter.bare(row.cell(firstColumn)).isEmpty())
                .filter(row -> row.filledCells() > 1 || row.isSectionHeading())
                .toList();
        long leading = labelled.stream().filter(this::startsWithPosition).count();
        List<Row> following = grid.opening().stream()
                .filter(row -> filledAfterFirst(row).anyMatch(PositionCell::isKnown))
                .toList();
        // People who are nicknamed like positions look like headings too, but the rows around them do not.
        boolean onlyHeadingsHavePositions = 2 * following.size() < labelled.size()
                || following.stream().allMatch(row -> startsWithPosition(row) || row.filledCells() == 1);
        if (onlyHeadingsHavePositions
                && rowOfHeadings().filter(this::startsWithPosition).isPresent()) {
            return Shape.POSITION_PER_COLUMN;
        }
        if (leading > following.size()) {
            if (2 * leading < labelled.size()) {
                throw unclear(labelled.get(0));
            }
            return Shape.POSITION_PER_ROW;
        }
        // "Músics;Baixos;Vents" may head columns of names, or be a person called Músics.
        if (following.size() == 1
                && grid.below(following.get(0).line()).stream().anyMatch(this::looksLikeNames)) {
            Row row = following.get(0);
            if (row.cell(firstColumn).isBlank()
                    || Spelling.fold(row.cell(firstColumn)).matches("#|n|num.?")) {
                return Shape.POSITION_PER_COLUMN;
            }
            throw unclear(row);
        }
        if (hasSurnamesAfterNames(labelled)) {
            throw new RosterException(ProblemCode.NO_HEADER.at(labelled.get(0).line(), firstColumn + 2));
        }
        return Shape.PERSON_PER_ROW;
    }

    /** Without a header, a column of surnames would become positions. */
    private boolean hasSurnamesAfterNames(List<Row> rows) {
        return rows.size() > 1
                && rows.stream()
                        .map(row -> row.cell(firstColumn + 1))
                        .allMatch(cell -> cell.matches(" *\\p{Lu}.*") && !PositionCell.isKnown(cell))
                && rows.stream().anyMatch(row -> filledAfterFirst(row).anyMatch(PositionCell::isKnown));
    }

    /** For when the sender says that it is ticks. They may be under positions of the colla's own. */
    boolean hasPositionsDownTheSide() {
        return !header.has(Column.Role.TICK) && grid.opening().stream().anyMatch(this::startsWithPosition);
    }

    /** Takes every column after the names that has no other role for a position. */
    Header headerOfTicks() {
        Header top = header.isAbsent() ? Header.read(rowAboveTicks()) : header;
        return top.with(IntStream.range(0, top.columns().size())
                .mapToObj(i -> roleAmongTicks(top, i))
                .toList());
    }

    private Column.Role roleAmongTicks(Header top, int index) {
        Column column = top.column(index);
        if (index == firstColumn && !top.namesPeople()) {
            return Column.Role.NAME;
        }
        boolean isTicked = index > firstColumn
                && !Clutter.isTotal(column.header())
                && grid.below(top.lastLine()).stream().anyMatch(row -> Cells.isTicked(row.cell(index)));
        return column.role() == Column.Role.IGNORE && isTicked ? Column.Role.TICK : column.role();
    }

    private Optional<Row> rowOfHeadings() {
        return grid.opening().stream()
                .filter(row -> row.filledCells() > 1)
                .filter(row -> row.knownHeadings() > 1 || (startsWithPosition(row) && hasNoPositionBelow(row)))
                .findFirst();
    }

    /** {@code Baixos;Músics} above rows of names has a single known position, as a row of a dictionary would. */
    private boolean hasNoPositionBelow(Row row) {
        List<Row> below = grid.below(row.line());
        return below.size() > 1
                && below.stream().allMatch(other -> other.knownHeadings() == 0)
                && below.stream().anyMatch(other -> !other.cell(firstColumn).isBlank())
                && grid.opening().stream().filter(this::startsWithPosition).count() == 1;
    }

    /** A row of names may look like a header, if its corner says "Nom" or someone in it is called Nick. */
    private boolean leavesRoomForNamesOnTop() {
        return Stream.of(Column.Role.TICK, Column.Role.ACTIVE, Column.Role.LEFT, Column.Role.INJURED)
                        .noneMatch(header::has)
                && (header.isAbsent()
                        || !header.isComplete()
                        || header.column(firstColumn).role() == Column.Role.POSITIONS);
    }

    /** Merged cells saved as CSV leave each position on its first row only, like people who have none. */
    private boolean mayContinuePositions() {
        List<Row> rows = grid.below(header.line());
        List<String> labels = labelsOf(rows);
        return header.isComplete()
                && header.column(firstColumn).role() == Column.Role.POSITIONS
                && header.indexesOf(Column.Role.POSITIONS).count() == 1
                && !rows.isEmpty()
                && startsWithPosition(rows.get(0))
                && Set.copyOf(labels).size() == labels.size()
                && 3 * labels.size() <= 2 * rows.size();
    }

    private List<String> labelsOf(List<Row> rows) {
        return rows.stream()
                .map(row -> row.cell(firstColumn))
                .filter(cell -> !cell.isBlank())
                .toList();
    }

    private boolean hasTicksBesidePositions() {
        List<Row> ticked = grid.opening().stream().filter(this::hasTicks).toList();
        return 2 * ticked.stream().filter(this::startsWithPosition).count() >= Math.max(1, ticked.size());
    }

    private boolean hasTicks(Row row) {
        return filledAfterFirst(row).anyMatch(Cells::isTicked)
                && filledAfterFirst(row)
                        .allMatch(cell -> Cells.isTicked(cell) || Cells.isUnticked(cell) || cell.matches("\\d+"));
    }

    /** Under "Posició" and "Noms", a row is a whole list, and no position comes twice. */
    private boolean listsNamesBesidePositions() {
        List<Column> columns = header.columns();
        List<Row> rows = grid.below(header.line());
        if (firstColumn + 1 >= columns.size() || columns.get(firstColumn).role() != Column.Role.POSITIONS) {
            return false;
        }
        if (!header.namesPeople()) {
            return columns.stream().anyMatch(column -> Cells.headsNames(column.header()));
        }
        List<String> labels = labelsOf(rows);
        return header.recognisedColumns() == 2
                && Set.copyOf(labels).size() == labels.size()
                && rows.stream()
                        .anyMatch(row -> row.cell(firstColumn + 1).matches("(?s).*([,;\\n]| i ).*")
                                || row.filledCells()
                                        > columns.stream()
                                                .filter(column ->
                                                        !column.header().isEmpty())
                                                .count());
    }

    private boolean startsWithPosition(Row row) {
        return Heading.of(row.cell(firstColumn)).standsAlone();
    }

    private boolean looksLikeNames(Row row) {
        return filledAfterFirst(row)
                .anyMatch(cell -> Character.isUpperCase(cell.strip().charAt(0)));
    }

    private Stream<String> filledAfterFirst(Row row) {
        return IntStream.range(firstColumn + 1, row.cells().size())
                .filter(i -> !row.spans(i) && !row.cell(i).isBlank())
                .mapToObj(row::cell);
    }

    private static RosterException unclear(Row row) {
        return new RosterException(ProblemCode.UNCLEAR_SHAPE.at(row.line()));
    }
}
