package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.people.Mention;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.NameCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one person from the cells of their row. A bad optional cell costs that cell and a warning. */
public final class PersonCells {
    /** Beside a nickname, the real name serves only to recognise someone, and every row keeps one. */
    private static final int MAX_REAL_NAME_LENGTH = 100;

    /** Null and Cap mean an empty cell, but they are surnames too. */
    private static final Pattern WRITTEN_AS_A_NAME = Pattern.compile("\\p{Lu}\\p{Ll}+");

    private final Header header;
    private final boolean columnsAreGuessed;

    private final RowPositions positions;

    private final RosterBuilder people;

    private final ProblemLog problems;

    private final Map<Column.Role, int[]> indexes = new EnumMap<>(Column.Role.class);

    public PersonCells(Header header, boolean columnsAreGuessed, Grid grid, RosterBuilder people, ProblemLog problems) {
        this.header = header;
        this.columnsAreGuessed = columnsAreGuessed;
        this.positions = new RowPositions(header, columnsAreGuessed, grid, problems);
        this.people = people;
        this.problems = problems;
        for (Column.Role role : Column.Role.values()) {
            indexes.put(
                    role,
                    header.indexesOf(role)
                            .boxed()
                            .sorted(Comparator.comparing(i -> header.column(i).holdsSecondSurname()))
                            .mapToInt(i -> i)
                            .toArray());
        }
    }

    /** Refuses a header with two columns for one role, unless the sender gave the roles. */
    public void requireClearColumns() {
        if (columnsAreGuessed) {
            ColumnChoice.requireNoRivals(header);
        }
    }

    RowPositions positions() {
        return positions;
    }

    /** {@code inherited} are the positions of the section that the row is in. */
    public void addPerson(Row row, List<String> inherited) {
        if (hasLeft(row)) {
            warnOfLeaver(row);
            return;
        }
        List<String> own = positions.of(row);
        NameCell nickname = joined(row, Column.Role.NICKNAME);
        NameCell given = joined(row, Column.Role.NAME);
        NameCell surnames = joined(row, Column.Role.SURNAME);
        NameCell name = nickname.isEmpty() ? given.followedBy(surnames) : nickname;
        if (name.isEmpty() && own.isEmpty()) {
            return;
        }
        own.addAll(inherited);
        boolean saysMoreThanName = !nickname.isEmpty() || !surnames.isEmpty();
        people.add(
                new Mention(
                        row.line(),
                        name.labelled(),
                        name.isLabelled() ? name.name() : null,
                        given.isUntouched() && surnames.isUntouched()
                                ? nickname.writtenNames()
                                : nickname.writtenNames()
                                        .and(given.followedBy(surnames).writtenNames()),
                        saysMoreThanName ? bounded(given.name(), row, Column.Role.NAME, !nickname.isEmpty()) : "",
                        bounded(surnames.name(), row, Column.Role.SURNAME, !nickname.isEmpty()),
                        optional(row, Column.Role.MEMBER_NUMBER, Cells::memberNumber),
                        optional(row, Column.Role.HEIGHT, Cells::height),
                        injury(row)),
                own);
    }

    private boolean hasLeft(Row row) {
        for (int index : indexesOf(Column.Role.LEFT)) {
            if (columnsAreGuessed && Cells.isTicked(row.cell(index)) && mayBeAPosition(index)) {
                throw new RosterException(ProblemCode.UNCLEAR_BAIXA.at(
                        header.line(), header.column(index).header()));
            }
        }
        return says(row, Column.Role.LEFT, Cells::hasLeft) || says(row, Column.Role.ACTIVE, Cells::isInactive);
    }

    /** Among ticks, "Baixa" is a woman who is a baix, unless another column is for all the baixos. */
    private boolean mayBeAPosition(int index) {
        return KnownPositions.contains(header.column(index).header())
                && header.has(Column.Role.TICK)
                && header.indexesOf(Column.Role.TICK).noneMatch(i -> {
                    String position = header.column(i).phrase().position();
                    return KnownPositions.usualName(position).equals(KnownPositions.usualName("baixa"))
                            && !(i == index - 1 && header.column(i).header().equalsIgnoreCase("baix"));
                });
    }

    /** Nothing else in the row matters, so a name that cannot be read costs only its mention. */
    private void warnOfLeaver(Row row) {
        String name = Stream.of(List.of(Column.Role.NICKNAME), List.of(Column.Role.NAME, Column.Role.SURNAME))
                .map(roles -> roles.stream()
                        .flatMapToInt(role -> IntStream.of(indexesOf(role)))
                        .mapToObj(i -> NameCell.of(row.cell(i)))
                        .reduce(NameCell.EMPTY, NameCell::followedBy)
                        .name())
                .filter(written -> !written.isEmpty())
                .findFirst()
                .orElse("");
        problems.add(
                name.isEmpty()
                        ? ProblemCode.HAS_LEFT.at(row.line())
                        : ProblemCode.PERSON_HAS_LEFT.at(row.line(), name));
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
            Optional<T> value = cell.isEmpty() || cell.equals("0") ? Optional.empty() : meaning.apply(cell);
            if (value.isPresent()) {
                return value.get();
            }
            if (!Cells.isUnticked(cell)) {
                skip(row, index);
            }
        }
        return null;
    }

    private String bounded(String realName, Row row, Column.Role role, boolean isOptional) {
        if (realName.length() <= MAX_REAL_NAME_LENGTH && Spelling.isLegible(realName)) {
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

    private NameCell joined(Row row, Column.Role role) {
        NameCell joined = NameCell.EMPTY;
        for (int index : indexesOf(role)) {
            if (!row.cell(index).isEmpty() && !row.spans(index)) {
                NameCell part = NameCell.of(row.cell(index)).reported(row.line(), problems);
                if (role != Column.Role.NICKNAME
                        && part.isEmpty()
                        && WRITTEN_AS_A_NAME.matcher(part.written()).matches()) {
                    problems.add(ProblemCode.TAKEN_AS_EMPTY, row.line(), part.written());
                }
                joined = joined.followedBy(part);
            }
        }
        return joined;
    }

    private int[] indexesOf(Column.Role role) {
        return Objects.requireNonNull(indexes.get(role));
    }
}
