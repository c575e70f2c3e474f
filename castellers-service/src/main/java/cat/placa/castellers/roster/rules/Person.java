package cat.placa.castellers.roster.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Someone in a colla. No two people in a roster share a name or a member number.
 *
 * @param id lasts through edits, renames, restores and uploads; null for someone who has only been read from a file
 * @param positions each once, in the order in which they were written
 * @param height at the shoulder, in cm, kept to the millimetre
 * @param memberNumber the colla's own number for them
 * @param injured they stay in the dictionary, and out of drafts
 */
public record Person(
        @Nullable UUID id,
        String name,
        List<String> positions,
        @Nullable Double height,
        @Nullable String memberNumber,
        boolean injured) {
    private static final int FEW_POSITIONS = 8;
    private static final int SHORTEST = 40;
    private static final int TALLEST = 220;

    public Person {
        positions = List.copyOf(mayRepeat(positions) ? new LinkedHashSet<>(positions) : positions);
        if (height != null && !isHeight(height)) {
            throw ProblemCode.INVALID_HEIGHT.raise(height);
        }
        height = height == null ? null : Math.round(height * 10) / 10.0;
    }

    public Person(String name, List<String> positions, @Nullable Double height) {
        this(null, name, positions, height, null, false);
    }

    /** A person as someone typed them. */
    public static Person validated(String name, List<String> positions, @Nullable Double height, Limits limits) {
        return new Person(
                Spelling.name(name, limits),
                positions.stream()
                        .map(position -> Spelling.position(position, limits))
                        .toList(),
                height);
    }

    public Person withId(@Nullable UUID newId) {
        return new Person(newId, name, positions, height, memberNumber, injured);
    }

    public Person withMemberNumber(@Nullable String number) {
        return new Person(id, name, positions, height, number, injured);
    }

    /** A large roster builds each person several times, and searching a few positions is far cheaper than a set. */
    private static boolean mayRepeat(List<String> positions) {
        for (int i = 1; i < positions.size(); i++) {
            if (i > FEW_POSITIONS || positions.indexOf(positions.get(i)) < i) {
                return true;
            }
        }
        return false;
    }

    public static boolean isHeight(double centimetres) {
        return centimetres >= SHORTEST && centimetres <= TALLEST;
    }

    /** Neither the id nor the order of the positions counts. */
    public boolean isSameAs(Person other) {
        return name.equals(other.name)
                && Objects.equals(height, other.height)
                && Objects.equals(memberNumber, other.memberNumber)
                && injured == other.injured
                && Set.copyOf(positions).equals(Set.copyOf(other.positions));
    }

    /** With the other's positions too, and with their height and number if they have them. */
    public Person merge(Person other) {
        return new Person(
                id,
                name,
                Stream.concat(positions.stream(), other.positions.stream()).toList(),
                other.height == null ? height : other.height,
                other.memberNumber == null ? memberNumber : other.memberNumber,
                injured || other.injured);
    }
}
