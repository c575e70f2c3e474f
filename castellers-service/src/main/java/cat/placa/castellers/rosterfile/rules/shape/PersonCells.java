package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.people.Mention;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one person from the cells of their row. A bad optional cell costs that cell and a warning. */
public final class PersonCells {
    /** Beside a nickname, the real name serves only to recognise someone, and every row keeps one. */
    private static final int MAX_REAL_NAME_LENGTH = 100;

    private final Header header;
    private final boolean columnsAreGuessed;
    private final boolean cellsCanShift;
    private final RosterBuilder people;
    private final ProblemLog problems;
    private final Map<Column.Role, int[]> indexes = new EnumMap<>(Column.Role.class);
    private final Map<Integer, List<String>> tickedPositions = new HashMap<>();
    private final Set<Integer> ignoredWithoutHeader = new HashSet<>();

    /** {@code cellsCanShift} is true for CSV, where a missing quote splits a cell in two. */
    public PersonCells(
            Header header,
            boolean columnsAreGuessed,
            boolean cellsCanShift,
            RosterBuilder people,
            ProblemLog problems) {
        this.header = header;
        this.columnsAreGuessed = columnsAreGuessed;
        this.cellsCanShift = cellsCanShift;
        this.people = people;
        this.problems = problems;
        for (Column.Role role : Column.Role.values()) {
            indexes.put(
                    role,
                    header.indexesOf(role)
                            .boxed()
                            .sorted(Comparator.comparing(i -> header.column(i).isSecondSurname()))
                            .mapToInt(i -> i)
                            .toArray());
        }
    }

    /** {@code inherited} are the positions of the section that the row is in. */
    public void addPerson(Row row, List<String> inherited) {
        if (says(row, Column.Role.LEFT, Cells::hasLeft) || says(row, Column.Role.ACTIVE, Cells::isInactive)) {
            problems.add(ProblemCode.HAS_LEFT, row.line());
            return;
        }
        List<String> positions = new ArrayList<>();
        for (int i = 0; i < row.cells().size(); i++) {
            if (!row.cell(i).isBlank()) {
                positions.addAll(positionsIn(row, i));
            }
        }
        String nickname = joined(row, Column.Role.NICKNAME);
        String given = joined(row, Column.Role.NAME);
        String surnames = joined(row, Column.Role.SURNAME);
        String name = nickname.isEmpty() ? (given + " " + surnames).strip() : nickname;
        if (name.isEmpty() && positions.isEmpty()) {
            return;
        }
        positions.addAll(inherited);
        boolean saysMoreThanName = !nickname.isEmpty() || !surnames.isEmpty();
        people.add(
                new Mention(
                        row.line(),
                        name,
                        saysMoreThanName ? bounded(given, row, Column.Role.NAME, !nickname.isEmpty()) : "",
                        bounded(surnames, row, Column.Role.SURNAME, !nickname.isEmpty()),
                        optional(row, Column.Role.MEMBER_NUMBER, Cells::memberNumber),
                        optional(row, Column.Role.HEIGHT, Cells::height),
                        injury(row)),
                positions);
    }

    private List<String> positionsIn(Row row, int index) {
        Column column = header.column(index);
        boolean isGuessedList = header.isAbsent()
                && columnsAreGuessed
                && (column.role() == Column.Role.POSITIONS
                        || index >= header.columns().size());
        if (isGuessedList && Cells.isOtherData(row.cell(index))) {
            throw ProblemCode.NO_HEADER.raise(index + 1);
        }
        if (isGuessedList || column.role() == Column.Role.POSITIONS) {
            PositionCell cell = PositionCell.of(row.cell(index));
            if (cell.hadOtherData()) {
                problems.add(ProblemCode.NOT_A_NAME_OR_POSITION, row.line());
            }
            return cell.positions();
        }
        if (column.role() == Column.Role.TICK) {
            return ticked(index, row.cell(index));
        }
        boolean isUnheaded =
                column.role() == Column.Role.IGNORE && column.header().isEmpty() && !header.isAbsent();
        return isUnheaded && columnsAreGuessed ? positionsInUnheadedCell(row, index) : List.of();
    }

    /** A column headed "Pinya" or "Tronc" may name positions instead of being ticked. */
    private List<String> ticked(int index, String cell) {
        if (Cells.isTicked(cell)) {
            return tickedPositions.computeIfAbsent(
                    index, unseen -> header.column(index).tickedPositions());
        }
        if (Cells.isUnticked(cell)) {
            return List.of();
        }
        if (!PositionCell.isKnown(cell)) {
            throw ProblemCode.INVALID_TICK.raise(cell, header.column(index).header());
        }
        return PositionCell.of(cell).positions();
    }

    /** Known positions in a cell without a header are kept. Anything else there is reported. */
    private List<String> positionsInUnheadedCell(Row row, int index) {
        if (PositionCell.isKnown(row.cell(index))) {
            return PositionCell.of(row.cell(index)).positions();
        }
        if (cellsCanShift && index >= header.columns().size()) {
            throw ProblemCode.EXTRA_CELL.raise(header.columns().size() + 1);
        }
        if (ignoredWithoutHeader.add(index)) {
            problems.add(ProblemCode.IGNORED_CELL, row.line(), index + 1);
        }
        return List.of();
    }

    /** Null where the row has no cell that could tell, or one that is unclear. */
    private @Nullable Boolean injury(Row row) {
        int[] status = indexesOf(Column.Role.ACTIVE);
        if (says(row, Column.Role.INJURED, Cells::isInjured)
                || (status.length > 0 && Cells.namesInjury(row.cell(status[0])))) {
            return true;
        }
        int[] injured = indexesOf(Column.Role.INJURED);
        boolean isFit = injured.length > 0
                ? Cells.isInjured(row.cell(injured[0])).isPresent()
                : status.length > 0 && Cells.isActive(row.cell(status[0]));
        return isFit ? Boolean.FALSE : null;
    }

    private boolean says(Row row, Column.Role role, Function<String, Optional<Boolean>> meaning) {
        for (int index : indexesOf(role)) {
            Optional<Boolean> answer = meaning.apply(row.cell(index));
            if (answer.isEmpty()) {
                skip(row, index);
            } else if (answer.get()) {
                return true;
            }
        }
        return false;
    }

    private <T> @Nullable T optional(Row row, Column.Role role, Function<String, Optional<T>> meaning) {
        for (int index : indexesOf(role)) {
            String cell = row.cell(index);
            if (!Cells.isUnticked(cell)) {
                Optional<T> value = meaning.apply(cell);
                if (value.isPresent()) {
                    return value.get();
                }
                skip(row, index);
            }
        }
        return null;
    }

    private String bounded(String realName, Row row, Column.Role role, boolean isOptional) {
        if (realName.length() <= MAX_REAL_NAME_LENGTH
                && Spelling.excerpt(realName).equals(realName)) {
            return realName;
        }
        if (isOptional) {
            skip(row, indexesOf(role)[0]);
        }
        return "";
    }

    /** The cell is not quoted, since it may hold anything. */
    private void skip(Row row, int index) {
        String title = header.column(index).header();
        problems.add(ProblemCode.CELL_SKIPPED, row.line(), title.isEmpty() ? String.valueOf(index + 1) : title);
    }

    private String joined(Row row, Column.Role role) {
        String joined = "";
        for (int index : indexesOf(role)) {
            String cell = row.spans(index) || (role != Column.Role.NAME && Cells.isPlaceholder(row.cell(index)))
                    ? ""
                    : Cells.name(row.cell(index));
            joined = joined.isEmpty() || cell.isEmpty() ? joined + cell : joined + " " + cell;
        }
        return joined;
    }

    private int[] indexesOf(Column.Role role) {
        return Objects.requireNonNull(indexes.get(role));
    }
}
