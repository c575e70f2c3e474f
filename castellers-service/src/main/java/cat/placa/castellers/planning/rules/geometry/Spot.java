package cat.placa.castellers.planning.rules.geometry;

import cat.placa.castellers.planning.rules.castell.HeightRule;
import cat.placa.castellers.planning.rules.castell.Place;
import org.jspecify.annotations.Nullable;

/**
 * A place in a {@link CastellLayout}: where it is drawn, and against whose height it is judged.
 *
 * @param index its number in the layout
 * @param cordo 0 outside the cordons
 * @param behind in the pinya, the baix whom this person holds, or the place in front in their line
 * @param columnName rengla, plena or buida, in the trunk of a 3
 */
public record Spot(
        int index,
        Place place,
        Point at,
        int cordo,
        @Nullable Link link,
        @Nullable Place behind,
        @Nullable String columnName) {
    /** Whoever stands here must keep the rule towards the person in the spot with this index. */
    public record Link(HeightRule rule, int front) {}
}
