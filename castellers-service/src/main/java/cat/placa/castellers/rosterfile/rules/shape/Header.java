package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What each column of a table holds.
 *
 * @param line 0 without a header row
 * @param lastLine below {@code line} where the header takes two rows
 */
public record Header(int line, int lastLine, List<Column> columns) {
    /** How many rows are searched for the header, since titles may stand above it. */
    public static final int OPENING_ROWS = 30;

    public static final Header NONE = new Header(0, 0, List.of());

    private static final Set<String> NAME_HEADERS = Set.of("nom", "nombre", "name", "malnom", "mote", "nickname");
    private static final Set<Column.Role> SINGLE = EnumSet.of(
            Column.Role.NAME, Column.Role.NICKNAME, Column.Role.HEIGHT, Column.Role.MEMBER_NUMBER, Column.Role.ACTIVE);

    public static Header read(Row row) {
        return of(
                row.line(),
                row.line(),
                row.cells().stream().map(Column::fromCell).toList());
    }

    /** Where several columns claim a role that only one can have, the most exact header wins, and then the first. */
    static Header of(int line, int lastLine, List<Column> claimed) {
        List<Column> columns = new ArrayList<>(claimed);
        prefer(columns, Column.Role.HEIGHT, Column::measuresShoulders);
        prefer(columns, Column.Role.NAME, Column::hasNameInHeader);
        prefer(columns, Column.Role.MEMBER_NUMBER, column -> !column.isPlainId());
        if (columns.stream().anyMatch(Column::timesAnAnswer)) {
            // A form's ID counts its answers.
            columns.replaceAll(column -> column.isPlainId() ? column.as(Column.Role.IGNORE) : column);
        }
        Set<Column.Role> seen = EnumSet.noneOf(Column.Role.class);
        columns.replaceAll(column ->
                SINGLE.contains(column.role()) && !seen.add(column.role()) ? column.as(Column.Role.IGNORE) : column);
        return new Header(line, lastLine, columns);
    }

    private static void prefer(List<Column> columns, Column.Role role, Predicate<Column> isExact) {
        if (columns.stream().anyMatch(column -> column.role() == role && isExact.test(column))) {
            columns.replaceAll(
                    column -> column.role() == role && !isExact.test(column) ? column.as(Column.Role.IGNORE) : column);
        }
    }

    Header with(List<Column.Role> roles) {
        return new Header(
                line,
                lastLine,
                IntStream.range(0, Math.max(roles.size(), columns.size()))
                        .mapToObj(i -> column(i).as(i < roles.size() ? roles.get(i) : Column.Role.IGNORE))
                        .toList());
    }

    Column column(int index) {
        return index < columns.size() ? columns.get(index) : new Column("", Column.Role.IGNORE);
    }

    IntStream indexesOf(Column.Role role) {
        return IntStream.range(0, columns.size()).filter(i -> columns.get(i).role() == role);
    }

    public boolean isAbsent() {
        return line == 0;
    }

    public boolean isComplete() {
        return namesPeople() && givesPositions();
    }

    public boolean namesPeople() {
        return columns.stream().anyMatch(Column::namesPeople);
    }

    boolean givesPositions() {
        return columns.stream().anyMatch(Column::givesPositions);
    }

    public long recognisedColumns() {
        return columns.stream()
                .filter(column -> column.role() != Column.Role.IGNORE)
                .count();
    }

    /** Printed lists repeat their header on each page. */
    boolean isRepeatedBy(Row row) {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (column.role() != Column.Role.IGNORE
                    && !Cells.name(row.cell(i)).equalsIgnoreCase(Cells.name(column.header()))) {
                return false;
            }
        }
        return !isAbsent();
    }

    /** Whether the row heads another table, which would be misread under this header. */
    boolean isReplacedBy(Row row) {
        if (row.cells().stream()
                .noneMatch(cell ->
                        cell.length() <= "nickname".length() && NAME_HEADERS.contains(cell.toLowerCase(Locale.ROOT)))) {
            return false;
        }
        Header other = read(row);
        return other.isComplete() && (has(Column.Role.TICK) || other.has(Column.Role.POSITIONS));
    }

    boolean has(Column.Role role) {
        return columns.stream().anyMatch(column -> column.role() == role);
    }
}
