package cat.placa.castellers.reading;

import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.RosterException;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads people from the rows of a table, whether it came from CSV, XLSX or ODS. */
final class TableRoster {
    private static final Pattern TOTAL = Pattern.compile("(?i) *total(s|es)?:? *");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("[-=_`~*]{3,}| *");

    private final Header header;
    private final boolean hasTicks;
    private final boolean columnsAreGuessed;
    private final boolean cellsCanShift;
    private final RosterBuilder people;
    private final ProblemLog problems;
    private final Set<Integer> ignoredWithoutHeader = new HashSet<>();
    private int rows;

    /** {@code cellsCanShift} is true for CSV, where a missing quote splits a cell in two. */
    TableRoster(Header header, Overrides overrides, boolean cellsCanShift, RosterBuilder people, ProblemLog problems) {
        this.header = header;
        this.hasTicks = header.has(Column.Role.TICK);
        this.columnsAreGuessed = overrides.columns().isEmpty();
        this.cellsCanShift = cellsCanShift;
        this.people = people;
        this.problems = problems;
        if (!header.isComplete()) {
            throw new RosterException(
                    (header.namesPeople() ? ProblemCode.NO_POSITION_COLUMN : ProblemCode.NO_NAME_COLUMN)
                            .at(Math.max(1, header.line())));
        }
        List<String> ignored = header.columns().stream()
                .filter(column ->
                        column.role() == Column.Role.IGNORE && !column.header().isEmpty())
                .map(Column::header)
                .toList();
        if (!ignored.isEmpty()) {
            problems.add(ProblemCode.IGNORED_COLUMNS, header.line(), String.join(", ", ignored));
        }
    }

    /** Takes a row that is not blank, and returns whether reading should continue. */
    boolean add(Row row) {
        if (isTitle(row) || isTotal(row) || isSeparatorLine(row)) {
            problems.add(ProblemCode.ROW_SKIPPED, row.line());
        } else if (row.line() != header.line() && !header.isRepeatedBy(row) && !isComment(row)) {
            people.onLine(row.line(), () -> addPerson(row));
        }
        rows++;
        return !problems.isFullOfErrors();
    }

    /** A row above the header is a title unless it has positions, because sorting a sheet can leave people there. */
    private boolean isTitle(Row row) {
        if (header.isAbsent()) {
            return rows == 0
                    && row.filledCells() == 1
                    && !isComment(row)
                    && Spelling.tidy(row.cell(0))
                                    .chars()
                                    .filter(symbol -> symbol == ' ')
                                    .count()
                            > 2;
        }
        return row.line() < header.line()
                && IntStream.range(0, header.columns().size())
                        .noneMatch(i -> switch (header.columns().get(i).role()) {
                            case POSITIONS -> Cells.hasOnlyKnownPositions(row.cell(i));
                            case TICK -> row.cell(i).equalsIgnoreCase("x");
                            default -> false;
                        });
    }

    /** A row of totals is skipped, because a total of 1 in a column of ticks would be read as a tick. */
    private boolean isTotal(Row row) {
        return hasTicks
                && row.cells().stream().anyMatch(cell -> TOTAL.matcher(cell).matches());
    }

    /** Whether the row is a line of dashes or the like, or a code fence pasted from a chat. */
    private static boolean isSeparatorLine(Row row) {
        return row.cells().stream()
                .allMatch(cell -> SEPARATOR_LINE.matcher(cell).matches());
    }

    private boolean isComment(Row row) {
        return row.cell(0).startsWith("#")
                && (header.isAbsent() || (cellsCanShift && row.cells().size() == 1));
    }

    private void addPerson(Row row) {
        if (header.isReplacedBy(row)) {
            throw ProblemCode.SECOND_HEADER.raise();
        }
        for (int i = 0; i < header.columns().size(); i++) {
            Column column = header.columns().get(i);
            if (column.role() == Column.Role.LEFT && Cells.marksAsLeft(row.cell(i), column.header())) {
                problems.add(ProblemCode.HAS_LEFT, row.line());
                return;
            }
        }
        List<String> positions = new ArrayList<>();
        for (int i = 0; i < row.cells().size(); i++) {
            if (!row.cell(i).isBlank()) {
                positions.addAll(positionsIn(row, i));
            }
        }
        String nickname = joined(row, Column.Role.NICKNAME);
        RosterBuilder.Identity identity =
                new RosterBuilder.Identity(joined(row, Column.Role.NAME), joined(row, Column.Role.SURNAME));
        String fullName = (identity.givenName() + " " + identity.surnames()).strip();
        String name = nickname.isEmpty() ? fullName : nickname;
        boolean saysMoreThanName = !nickname.isEmpty() || !identity.surnames().isEmpty();
        if (!name.isEmpty() || !positions.isEmpty()) {
            people.add(
                    row.line(),
                    name,
                    positions,
                    Cells.height(joined(row, Column.Role.HEIGHT)),
                    saysMoreThanName ? identity : RosterBuilder.Identity.UNKNOWN);
        }
    }

    private List<String> positionsIn(Row row, int index) {
        String cell = row.cell(index);
        if (header.isAbsent() && columnsAreGuessed) {
            return index == 0 ? List.of() : positionsWithoutHeader(cell, index);
        }
        Column column =
                index < header.columns().size() ? header.columns().get(index) : new Column("", Column.Role.IGNORE);
        return switch (column.role()) {
            case POSITIONS -> Cells.positions(cell);
            case TICK -> ticked(column, cell);
            case IGNORE ->
                column.header().isEmpty() && columnsAreGuessed ? positionsInUnheadedCell(row, index) : List.of();
            default -> List.of();
        };
    }

    /** A list with a tab after each name is a table too, and its positions may have only spaces between them. */
    private static List<String> positionsWithoutHeader(String cell, int index) {
        if (Cells.isOtherData(cell)) {
            throw ProblemCode.NO_HEADER.raise(index + 1);
        }
        return Cells.positions(cell).stream()
                .flatMap(position -> Cells.positions(
                        position.contains(" ") && Cells.hasOnlyKnownPositions(position.replace(' ', ','))
                                ? position.replace(' ', ',')
                                : position)
                        .stream())
                .toList();
    }

    /** A column headed "Pinya" or "Tronc" may name positions instead of being ticked. */
    private static List<String> ticked(Column column, String cell) {
        if (Cells.isTicked(cell)) {
            return Cells.positions(column.header());
        }
        if (Cells.isUnticked(cell)) {
            return List.of();
        }
        if (!Cells.hasOnlyKnownPositions(cell)) {
            throw ProblemCode.INVALID_TICK.raise(cell, column.header());
        }
        return Cells.positions(cell);
    }

    /** Known positions in a cell without a header are kept. Anything else there is reported. */
    private List<String> positionsInUnheadedCell(Row row, int index) {
        if (Cells.hasOnlyKnownPositions(row.cell(index))) {
            return Cells.positions(row.cell(index));
        }
        if (cellsCanShift && index >= header.columns().size()) {
            throw ProblemCode.EXTRA_CELL.raise(header.columns().size() + 1);
        }
        if (ignoredWithoutHeader.add(index)) {
            problems.add(ProblemCode.IGNORED_CELL, row.line(), index + 1);
        }
        return List.of();
    }

    private String joined(Row row, Column.Role role) {
        String joined = "";
        for (int i = 0; i < header.columns().size(); i++) {
            if (header.columns().get(i).role() == role
                    && (role == Column.Role.NAME || !Cells.isPlaceholder(row.cell(i)))) {
                joined = joined.isEmpty() ? row.cell(i) : joined + " " + row.cell(i);
            }
        }
        return Spelling.tidy(joined);
    }
}
