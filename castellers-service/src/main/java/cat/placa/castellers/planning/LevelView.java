package cat.placa.castellers.planning;

import cat.placa.castellers.planning.rules.Lineup;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How level a floor of the trunk is. */
@Schema(name = "Level")
public record LevelView(
        int floor,
        @Nullable Double spread,
        boolean uneven,
        int unmeasured,
        @Nullable Double lean) {

    public static List<LevelView> allOf(Lineup lineup) {
        return lineup.floors().stream()
                .map(level ->
                        new LevelView(level.floor(), level.spread(), level.uneven(), level.unmeasured(), level.lean()))
                .toList();
    }
}
