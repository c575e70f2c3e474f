package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.HeightRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place and who stands in it. A request needs only the place and the name, so an answer can be sent back as it is.
 *
 * @param substitutes people outside the line-up, or further out in its cordons, who can take it; the best fit first
 * @param id the same in every line-up of the template
 * @param x with {@code y}, where it is drawn
 * @param cordo 1 for the first of a line, and so on outward
 * @param behind the id of the baix whom this person holds, or of the one in front in their line
 * @param columnName rengla, plena or buida, in the trunk of a 3
 * @param warnings the height rules that it breaks
 */
public record Slot(
        String position,
        int floor,
        int column,
        @Nullable String name,
        @Nullable Double height,
        @Nullable List<String> substitutes,
        @Nullable String id,
        @Nullable Double x,
        @Nullable Double y,
        @Nullable Integer cordo,
        @Nullable String behind,
        @Nullable String columnName,
        @Nullable List<HeightRule> warnings) {
    /** As much as a request needs. */
    public static Slot of(String position, int floor, int column, @Nullable String name) {
        return new Slot(position, floor, column, name, null, null, null, null, null, null, null, null, null);
    }
}
