package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a table with a person to a row, and skips the rows that are not people. */
final class PersonRows implements RowReader {
    private static final Pattern SEPARATOR_LINE = Pattern.compile(" *(:?[-=_`~*]{3,}:?|```\\w+|sep=.?)? *");

    private final Header header;
    private final boolean hasSections;
    private final boolean hasTicks;
    private final boolean isCsv;
    private final boolean startsAboveGap;
    private final PersonCells cells;
    private final ProblemLog problems;
    private List<String> section = List.of();
    private int rows;

    /** With {@code hasSections}, people take their position from the heading above them. */
    PersonRows(
            Header header,
            boolean hasSections,
            Grid grid,
            Overrides overrides,
            RosterBuilder people,
            ProblemLog problems) {
        this.header = header;
        this.hasSections = hasSections;
        this.hasTicks = header.has(Column.Role.TICK);
        this.isCsv = grid.source() == Grid.Source.CSV;
        this.cells = new PersonCells(header, overrides.columns().isEmpty(), isCsv, people, problems);
        this.problems = problems;
        List<Row> opening = grid.opening();
        this.startsAboveGap =
                opening.size() > 1 && opening.get(1).line() > opening.get(0).line() + 1;
    }

    @Override
    public Shape shape() {
        return hasSections
                ? Shape.SECTIONS
                : hasTicks && !header.has(Column.Role.POSITIONS) ? Shape.TICKS : Shape.PERSON_PER_ROW;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public void add(Row row) {
        if (rows++ == 0) {
            checkHeader();
        }
        if ((row.line() >= header.line() && row.line() <= header.lastLine())
                || header.isRepeatedBy(row)
                || isComment(row)) {
            return;
        }
        if (hasSections && isHeading(row)) {
            section = Heading.of(row.text()).positions();
        } else if (isTitle(row)
                || isTotal(row)
                || isSeparatorLine(row)
                || explainsHeader(row)
                || row.isSectionHeading()) {
            problems.add(ProblemCode.ROW_SKIPPED, row.line());
        } else if (header.isReplacedBy(row)) {
            throw ProblemCode.SECOND_HEADER.raise();
        } else {
            cells.addPerson(row, section);
        }
    }

    private void checkHeader() {
        if (!header.namesPeople() || !(hasSections || header.givesPositions())) {
            throw new RosterException(
                    (header.namesPeople() ? ProblemCode.NO_POSITION_COLUMN : ProblemCode.NO_NAME_COLUMN)
                            .at(Math.max(1, header.line())));
        }
        List<String> ignored = header.indexesOf(Column.Role.IGNORE)
                .mapToObj(i -> header.column(i).header())
                .filter(title -> !title.isEmpty())
                .toList();
        if (!ignored.isEmpty()) {
            problems.add(ProblemCode.IGNORED_COLUMNS, header.line(), String.join(", ", ignored));
        }
    }

    /** A position of the colla's own is told from a name by its colon, its capitals or its merged cells. */
    private static boolean isHeading(Row row) {
        return row.isSectionHeading()
                || (row.filledCells() == 1
                        && (row.isBanner() || row.text().strip().matches(".*:|[^\\p{Ll}]{4,}")));
    }

    /** A row above the header is a title unless it has positions, because sorting a sheet can leave people there. */
    private boolean isTitle(Row row) {
        if (row.isBanner()) {
            return true;
        }
        if (header.isAbsent()) {
            return rows == 1
                    && row.filledCells() == 1
                    && (startsAboveGap || Spelling.tidy(row.text()).split(" ", -1).length > 3);
        }
        return row.line() < header.line()
                && header.indexesOf(Column.Role.POSITIONS).noneMatch(i -> PositionCell.isKnown(row.cell(i)))
                && header.indexesOf(Column.Role.TICK).noneMatch(i -> row.cell(i).equalsIgnoreCase("x"));
    }

    /** A row of totals is skipped, because a total of 1 in a column of ticks would be read as a tick. */
    private boolean isTotal(Row row) {
        return (hasTicks || hasSections) && row.cells().stream().anyMatch(cell -> Clutter.isTotal(cell.strip()));
    }

    /** Whether the row is a line of dashes or the like, or a code fence pasted from a chat. */
    private static boolean isSeparatorLine(Row row) {
        return SEPARATOR_LINE.matcher(row.cell(0)).matches()
                && row.cells().stream()
                        .allMatch(cell -> SEPARATOR_LINE.matcher(cell).matches());
    }

    /** Forms and surveys put the wording of each question under the header. */
    private boolean explainsHeader(Row row) {
        if (header.isAbsent()
                || row.line() != header.lastLine() + 1
                || row.cells().stream().anyMatch(PositionCell::isKnown)) {
            return false;
        }
        Header again = Header.read(row);
        return header.indexesOf(Column.Role.NAME)
                        .anyMatch(i -> row.cell(i).strip().matches(".* .*\\?"))
                || (again.namesPeople()
                        && again.has(Column.Role.POSITIONS)
                        && IntStream.range(0, header.columns().size())
                                .allMatch(i -> again.column(i).givesPositions()
                                        == header.column(i).givesPositions()));
    }

    private boolean isComment(Row row) {
        return row.cell(0).startsWith("#")
                && (header.isAbsent() || (isCsv && row.cells().size() == 1));
    }
}
