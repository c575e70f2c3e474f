package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;

/** Tells a grid's shape from where its known positions stand, and gives the reader for that shape. */
public final class ShapeFinder {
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
        return holdsLines ? forLines() : forTable();
    }

    private RowReader forLines() {
        Shape given = overrides.shape();
        Shape shape = given == null ? LineShapes.of(grid.opening()) : given;
        return switch (shape) {
            case PERSON_PER_ROW -> new PersonLines(grid, given != null, people, problems);
            case POSITION_PER_ROW -> new PositionLines(shape, given != null, grid, names, problems);
            case SECTIONS, POSITION_PER_COLUMN ->
                new PositionLines(Shape.SECTIONS, given != null, grid, names, problems);
            case TICKS -> throw ProblemCode.NO_POSITION_COLUMN.raise();
        };
    }

    private RowReader forTable() {
        TableShapes table = new TableShapes(grid, HeaderSearch.of(grid.opening(), overrides));
        Shape given = overrides.shape();
        Shape shape = given != null ? given : overrides.columns().isEmpty() ? table.shape() : Shape.PERSON_PER_ROW;
        Header header = table.header();
        if (shape == Shape.POSITION_PER_COLUMN) {
            return new PositionColumns(table.headings(overrides.header()), names, problems);
        }
        if (shape == Shape.POSITION_PER_ROW
                || (shape == Shape.SECTIONS && (header.isAbsent() || header.givesPositions()))) {
            return new PositionRows(header.isAbsent() ? Header.NONE : header, table.firstColumn(), names, problems);
        }
        if (shape == Shape.TICKS && table.hasPositionsDownTheSide()) {
            return new PersonColumns(table.rowAboveTicks(), table.firstColumn(), people, problems);
        }
        Header columns = shape == Shape.TICKS && overrides.columns().isEmpty() ? table.headerOfTicks() : header;
        return new PersonRows(columns, shape == Shape.SECTIONS, grid, overrides, people, problems);
    }
}
