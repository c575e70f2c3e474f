package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Caption;
import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tells a grid's shape, unless the sender has, and gives the reader for that shape. */
public final class ShapeFinder {
    private static final int MAX_SEARCHED_COLUMNS = 100;

    private final Grid grid;

    private final Overrides overrides;

    private final RosterBuilder people;

    private final ProblemLog problems;

    private final NameLists names;

    public ShapeFinder(Grid grid, Overrides overrides, RosterBuilder people, ProblemLog problems) {
        this.grid = grid;
        this.overrides = overrides;
        this.people = people;
        this.problems = problems;
        this.names = new NameLists(people, problems, overrides.shape() != null);
    }

    public RowReader reader() {
        boolean holdsLines = grid.source() == Grid.Source.TEXT || (grid.holdsLines() && !overrides.describesColumns());
        return holdsLines
                ? forLines(Lines.of(grid.opening()))
                : forTable(new Table(grid, HeaderSearch.of(grid.opening(), overrides)));
    }

    private RowReader forLines(Lines lines) {
        Shape given = overrides.shape();
        Shape shape = given == null ? LineDetector.shapeOf(lines) : given;
        return switch (shape) {
            case PERSON_PER_ROW ->
                lines.count(Lines.Kind.PERSON) == 0 && lines.opensWithName()
                        ? new PersonBlocks(people, problems)
                        : new PersonLines(grid, lines.cells(), given != null, people, problems);
            case POSITION_PER_ROW -> new PositionLines(shape, given != null, grid, names, problems);
            case SECTIONS, POSITION_PER_COLUMN ->
                new PositionLines(Shape.SECTIONS, given != null, grid, names, problems);
            case TICKS -> throw ProblemCode.NO_POSITION_COLUMN.raise();
        };
    }

    private RowReader forTable(Table table) {
        Shape given = overrides.shape();
        Header header = table.header();
        boolean isGuessed = overrides.columns().isEmpty();
        Shape shape = given != null ? given : isGuessed ? TableDetector.shapeOf(table) : shapeOfGivenColumns(table);
        return switch (shape) {
            case POSITION_PER_COLUMN -> new PositionColumns(headings(table), names, problems);
            case POSITION_PER_ROW ->
                !header.isAbsent() && header.isComplete() && isFilledDown(table)
                        ? personRows(header, shape)
                        : positionRows(table);
            case SECTIONS ->
                header.isAbsent() || header.givesPositions() ? positionRows(table) : personRows(header, shape);
            case TICKS ->
                !header.has(Column.Role.TICK) && grid.opening().stream().anyMatch(table::startsWithPosition)
                        ? new PersonColumns(table, people, problems)
                        : personRows(isGuessed ? headerOfTicks(table) : header, shape);
            case PERSON_PER_ROW -> {
                if (header.isAbsent() && isGuessed) {
                    requireNoNamesAmongPositions(table);
                }
                yield personRows(header, shape);
            }
        };
    }

    /** A correction of one column must not take the others' positions away. */
    private static Shape shapeOfGivenColumns(Table table) {
        return !table.header().isAbsent() && isFilledDown(table) ? Shape.POSITION_PER_ROW : Shape.PERSON_PER_ROW;
    }

    private static boolean isFilledDown(Table table) {
        return TableDetector.POSITIONS_FILLED_DOWN.fits(table) && !TableDetector.LISTS_UNDER_HEADER.fits(table);
    }

    private RowReader personRows(Header header, Shape shape) {
        if (shape == Shape.POSITION_PER_ROW && overrides.shape() == null) {
            problems.add(ProblemCode.FILLED_DOWN, header.line());
        }
        List<Integer> starts = header.tableStarts();
        starts.subList(1, starts.size() - 1)
                .forEach(start -> problems.add(ProblemCode.SIDE_BY_SIDE, Math.max(1, header.line()), start + 1));
        Function<Header, RowReader> reader = table -> new PersonRows(table, shape, grid, overrides, people, problems);
        return starts.size() > 2 ? new SideBySide(header, reader) : reader.apply(header);
    }

    private RowReader positionRows(Table table) {
        return new PositionRows(
                table.header().isAbsent() ? Header.NONE : table.header(), table.firstColumn(), names, problems);
    }

    /** The row that heads the columns, for a position to a column. */
    private Row headings(Table table) {
        return grid.opening().stream()
                .filter(row -> Objects.equals(row.line(), overrides.header()))
                .findAny()
                .or(table::rowOfHeadings)
                .or(() -> grid.opening().stream()
                        .filter(row -> row.filledCells() > 1)
                        .findFirst())
                .orElseThrow(ProblemCode.NO_POSITIONS::raise);
    }

    /** The sender says that it is ticks, so every ticked column with no other role is a position. */
    private Header headerOfTicks(Table table) {
        Header top = table.header().isAbsent() ? Header.read(table.rowAboveTicks()) : table.header();
        return top.with(IntStream.range(0, top.columns().size())
                .mapToObj(i -> {
                    Column column = top.column(i);
                    boolean isTicked = i > table.firstColumn()
                            && !Caption.isTotal(column.header())
                            && !HeaderPhrase.rulesOut(column.header())
                            && grid.below(top.lastLine()).stream().anyMatch(row -> Cells.isTicked(row.cell(i)));
                    return i == table.firstColumn() && !top.namesPeople()
                            ? Column.Role.NAME
                            : column.role() == Column.Role.IGNORE && isTicked ? Column.Role.TICK : column.role();
                })
                .toList());
    }

    /** Without a header, a column of surnames, or the names of a second table, would become positions. */
    private void requireNoNamesAmongPositions(Table table) {
        List<Row> rows =
                grid.opening().stream().filter(table::goesOnWithPosition).toList();
        for (int i = table.firstColumn() + 1;
                i < Math.min(table.header().columns().size(), MAX_SEARCHED_COLUMNS);
                i++) {
            int column = i;
            List<Row> filled =
                    rows.stream().filter(row -> !row.cell(column).isBlank()).toList();
            if ((rows.size() > 1
                            || rows.stream()
                                    .flatMap(table::afterFirst)
                                    .filter(PositionCell::isKnown)
                                    .noneMatch(Clutter::opensWithCapital))
                    && filled.stream()
                            .allMatch(row -> Clutter.opensWithCapital(row.cell(column))
                                    && !PositionCell.isKnown(row.cell(column)))
                    && filled.stream()
                            .anyMatch(row -> row.cells().stream().skip(column).anyMatch(PositionCell::isKnown))) {
                throw new RosterException(ProblemCode.NO_HEADER.at(filled.get(0).line(), column + 1));
            }
        }
    }
}
