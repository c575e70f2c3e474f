package cat.placa.castellers.roster;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Someone in a colla. The name is their identity.
 *
 * @param positions each once, in the order in which they were written
 * @param height at the shoulder, in cm, kept to the millimetre
 */
public record Person(
        String name, List<String> positions, @Nullable Double height) {
    private static final int SHORTEST = 40;
    private static final int TALLEST = 220;

    public Person {
        positions = List.copyOf(new LinkedHashSet<>(positions));
        if (height != null && !isHeight(height)) {
            throw ProblemCode.INVALID_HEIGHT.raise(height);
        }
        height = height == null ? null : Math.round(height * 10) / 10.0;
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

    public static boolean isHeight(double centimetres) {
        return centimetres >= SHORTEST && centimetres <= TALLEST;
    }

    /** The order of the positions does not count. */
    public boolean isSameAs(Person other) {
        return name.equals(other.name)
                && Objects.equals(height, other.height)
                && Set.copyOf(positions).equals(Set.copyOf(other.positions));
    }

    /** With the other's positions too, and with their height if they have one. */
    public Person merge(Person other) {
        return new Person(
                name,
                Stream.concat(positions.stream(), other.positions.stream()).toList(),
                other.height == null ? height : other.height);
    }
}
