package cat.placa.castellers.roster.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What was typed for someone by hand, and no file has said since.
 *
 * @param filedName the name that the last file gave them, if they have been renamed
 * @param filedPositions the positions that the last file gave them, if those have been changed
 */
public record Edits(
        Set<Field> fields,
        @Nullable String filedName,
        @Nullable List<String> filedPositions) {
    public static final Edits NONE = new Edits(Set.of(), null, null);

    /** Stored rows hold these names. */
    public enum Field {
        /** The person is in no file. */
        ADDED,
        HEIGHT,
        NUMBER,
        INJURY
    }

    public Edits {
        fields = Set.copyOf(fields);
    }

    public boolean has(Field field) {
        return fields.contains(field);
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    /** These, for someone whom no file lists. */
    public Edits added() {
        Set<Field> more = EnumSet.of(Field.ADDED);
        more.addAll(fields);
        return new Edits(more, null, List.of());
    }

    /** These and one more. A name or positions that are put back count as not edited. */
    public Edits after(Person before, Person after) {
        Set<Field> more = new HashSet<>(fields);
        if (!Objects.equals(before.height(), after.height())) {
            more.add(Field.HEIGHT);
        }
        if (!Objects.equals(before.memberNumber(), after.memberNumber())) {
            more.add(Field.NUMBER);
        }
        if (before.injured() != after.injured()) {
            more.add(Field.INJURY);
        }
        String name = requireNonNullElse(filedName, before.name());
        List<String> positions = requireNonNullElse(filedPositions, before.positions());
        return new Edits(
                more,
                has(Field.ADDED) || name.equals(after.name()) ? null : name,
                Set.copyOf(positions).equals(Set.copyOf(after.positions())) ? null : positions);
    }
}
