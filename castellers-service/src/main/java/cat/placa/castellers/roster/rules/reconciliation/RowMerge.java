package cat.placa.castellers.roster.rules.reconciliation;

import cat.placa.castellers.roster.rules.Edits;
import cat.placa.castellers.roster.rules.ListedPerson;
import cat.placa.castellers.roster.rules.Names;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What someone becomes when a row is taken for them. It tells of each edit that the row undoes, or would have. */
final class RowMerge {
    private final ListedPerson row;
    private final Person filed;
    private final Person stored;
    private final Edits edits;
    private final boolean keepEdits;
    private final ProblemLog problems;
    private final Set<Edits.Field> stillTyped = EnumSet.noneOf(Edits.Field.class);

    private RowMerge(ListedPerson row, RosterEntry known, boolean keepEdits, ProblemLog problems) {
        this.row = row;
        this.filed = row.person();
        this.stored = known.person();
        this.edits = known.edits();
        this.keepEdits = keepEdits;
        this.problems = problems;
    }

    static RosterEntry of(ListedPerson row, RosterEntry known, boolean keepEdits, ProblemLog problems) {
        RowMerge merge = new RowMerge(row, known, keepEdits, problems);
        Person person = merge.person();
        Edits edits = merge.stillTyped.isEmpty()
                        && person.name().equals(row.name())
                        && person.positions().equals(row.person().positions())
                ? Edits.NONE
                : new Edits(
                        merge.stillTyped,
                        person.name().equals(row.name()) ? null : row.name(),
                        person.positions().equals(row.person().positions())
                                ? null
                                : row.person().positions());
        // An export has only the shown names, and must not make the colla forget the others.
        boolean tellsLess = row.names().equals(Names.NONE)
                && !known.names().equals(Names.NONE)
                && LeaverMatching.isCalled(row.name()).test(known);
        RosterEntry merged = new RosterEntry(person, tellsLess ? known.names() : row.names(), edits);
        return merged.equals(known) ? known : merged;
    }

    private Person person() {
        return new Person(
                stored.id(),
                name(),
                positions(),
                value(
                        Edits.Field.HEIGHT,
                        stored.height(),
                        filed.height(),
                        ProblemCode.HEIGHT_KEPT,
                        ProblemCode.HEIGHT_UNDONE),
                value(
                        Edits.Field.NUMBER,
                        stored.memberNumber(),
                        filed.memberNumber(),
                        ProblemCode.NUMBER_KEPT,
                        ProblemCode.NUMBER_UNDONE),
                injured());
    }

    private String name() {
        boolean differs = edits.filedName() != null && !stored.name().equals(filed.name());
        return differs && keeps(ProblemCode.NAME_KEPT, ProblemCode.NAME_UNDONE, filed.name())
                ? stored.name()
                : filed.name();
    }

    /** Only the positions that were given or taken by hand are at issue. The file decides the rest. */
    private List<String> positions() {
        List<String> before = edits.filedPositions();
        if (before == null) {
            return filed.positions();
        }
        Set<String> edited = new LinkedHashSet<>(filed.positions());
        before.stream()
                .filter(position -> !stored.positions().contains(position))
                .forEach(edited::remove);
        stored.positions().stream()
                .filter(position -> !before.contains(position))
                .forEach(edited::add);
        boolean differs = !edited.equals(Set.copyOf(filed.positions()));
        return differs
                        && keeps(
                                ProblemCode.POSITIONS_KEPT,
                                ProblemCode.POSITIONS_UNDONE,
                                listOf(stored.positions()),
                                listOf(filed.positions()))
                ? List.copyOf(edited)
                : filed.positions();
    }

    private <T> @Nullable T value(
            Edits.Field field, @Nullable T typed, @Nullable T given, ProblemCode kept, ProblemCode undone) {
        boolean stays = given == null
                || (edits.has(field) && !isSame(given, typed) && keeps(kept, undone, textOf(typed), textOf(given)));
        if (stays && edits.has(field)) {
            stillTyped.add(field);
        }
        return stays ? typed : given;
    }

    private boolean injured() {
        if (!edits.has(Edits.Field.INJURY)) {
            return row.tellsInjury() ? filed.injured() : stored.injured();
        }
        if (stored.injured() && !filed.injured()) {
            problems.add(ProblemCode.INJURY_KEPT, row.line(), stored.name());
        }
        if (stored.injured()
                || (filed.injured()
                        ? keeps(ProblemCode.RECOVERY_KEPT, ProblemCode.RECOVERY_UNDONE)
                        : !row.tellsInjury())) {
            stillTyped.add(Edits.Field.INJURY);
            return stored.injured();
        }
        return filed.injured();
    }

    private boolean keeps(ProblemCode kept, ProblemCode undone, String... values) {
        problems.add(
                keepEdits ? kept : undone,
                row.line(),
                Stream.concat(Stream.of(stored.name()), Stream.of(values)).toArray());
        return keepEdits;
    }

    private static boolean isSame(Object given, @Nullable Object typed) {
        return typed != null && Spelling.key(textOf(given)).equals(Spelling.key(textOf(typed)));
    }

    private static String textOf(@Nullable Object value) {
        return value instanceof Double height
                ? height.toString().replaceFirst("\\.0$", "")
                : Objects.toString(value, "–");
    }

    private static String listOf(List<String> positions) {
        return positions.isEmpty() ? "–" : String.join(", ", positions);
    }
}
