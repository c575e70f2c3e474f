package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each column of a table holds. Without a header row, the line is 0: a name comes first, and then positions. */
record Header(int line, List<Column> columns) {
    /** How many rows are searched for the header, since titles may stand above it. */
    static final int OPENING_ROWS = 30;

    private static final Set<String> NAME_HEADERS = Set.of("nom", "nombre", "name", "malnom", "mote", "nickname");

    static Header of(List<Row> opening, Overrides overrides) {
        Integer line = overrides.header();
        Header header = line == null
                ? find(opening).orElse(new Header(0, List.of()))
                : opening.stream()
                        .filter(row -> row.line() == line)
                        .map(Header::read)
                        .findAny()
                        .orElse(new Header(line, List.of()));
        if (!overrides.columns().isEmpty()) {
            return header.with(overrides.columns());
        }
        int width = opening.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return header.isAbsent()
                ? header.with(IntStream.range(0, Math.max(2, width))
                        .mapToObj(i -> i == 0 ? Column.Role.NAME : Column.Role.POSITIONS)
                        .toList())
                : header;
    }

    /**
     * Finds the first header with both names and positions. Failing that, it takes one with either, so that the rows
     * are not misread as a table without a header.
     */
    static Optional<Header> find(List<Row> opening) {
        List<Header> candidates = opening.stream()
                .filter(row -> row.filledCells() > 1 && !row.cell(0).matches("(?s).*:.*\\S.*"))
                .filter(row -> !isComment(row, opening) && !isSomeoneCalledNick(row))
                .map(Header::read)
                .toList();
        return candidates.stream()
                .filter(Header::isComplete)
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(header -> header.namesPeople() || header.has(Column.Role.POSITIONS))
                        .findFirst());
    }

    /** A leading {@code #} marks a comment, unless it heads the row numbers in the complete header of a real table. */
    private static boolean isComment(Row row, List<Row> opening) {
        return row.cell(0).strip().startsWith("#")
                && (!read(row).isComplete()
                        || opening.stream().anyMatch(other -> TextRoster.hasKnownPosition(other.cell(0))));
    }

    /**
     * "Nick" is also a header for nicknames, so a person called Nick and his positions would look like a header row.
     */
    private static boolean isSomeoneCalledNick(Row row) {
        return Spelling.fold(row.cell(0)).equals("nick")
                && Stream.of(Column.Role.NAME, Column.Role.POSITIONS).noneMatch(read(row)::has);
    }

    private static Header read(Row row) {
        List<Column> columns = new ArrayList<>(row.cells().stream()
                .map(cell -> Column.fromHeader(Spelling.excerpt(Spelling.tidy(cell))))
                .toList());
        boolean hasShoulders = columns.stream().anyMatch(Column::measuresShoulders);
        columns.replaceAll(column -> column.role() == Column.Role.HEIGHT && hasShoulders && !column.measuresShoulders()
                ? column.as(Column.Role.IGNORE)
                : column);
        boolean hasNameInHeader = columns.stream().anyMatch(Column::hasNameInHeader);
        columns.replaceAll(column -> column.role() == Column.Role.NAME && hasNameInHeader && !column.hasNameInHeader()
                ? column.as(Column.Role.IGNORE)
                : column);
        Set<Column.Role> single = EnumSet.of(Column.Role.NAME, Column.Role.NICKNAME, Column.Role.HEIGHT);
        Set<Column.Role> seen = EnumSet.noneOf(Column.Role.class);
        columns.replaceAll(column ->
                single.contains(column.role()) && !seen.add(column.role()) ? column.as(Column.Role.IGNORE) : column);
        return new Header(row.line(), columns);
    }

    private Header with(List<Column.Role> roles) {
        return new Header(
                line,
                IntStream.range(0, Math.max(roles.size(), columns.size()))
                        .mapToObj(i -> new Column(
                                i < columns.size() ? columns.get(i).header() : "",
                                i < roles.size() ? roles.get(i) : Column.Role.IGNORE))
                        .toList());
    }

    boolean isAbsent() {
        return line == 0;
    }

    boolean isComplete() {
        return namesPeople() && givesPositions();
    }

    boolean namesPeople() {
        return columns.stream().anyMatch(Column::namesPeople);
    }

    boolean givesPositions() {
        return columns.stream().anyMatch(Column::givesPositions);
    }

    long recognisedColumns() {
        return columns.stream()
                .filter(column -> column.role() != Column.Role.IGNORE)
                .count();
    }

    /** Printed lists repeat their header on each page. */
    boolean isRepeatedBy(Row row) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).role() != Column.Role.IGNORE
                    && !Spelling.tidy(row.cell(i))
                            .equalsIgnoreCase(columns.get(i).header())) {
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
