package cat.placa.battleship.contest;

import cat.placa.battleship.game.ChosenRules;
import cat.placa.battleship.game.rules.Preset;
import cat.placa.battleship.game.rules.Rules;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Those of a game's rules that matter when only one side shoots. {@code /advice} takes them as they are. */
public record ContestRules(int size, List<Integer> fleet, boolean touching) {
    /** A preset, and what is to differ from it. */
    @Schema(name = "ChosenContestRules")
    public record Chosen(
            @Schema(defaultValue = "classic") @Nullable Preset preset,
            @Nullable Integer size,
            @Nullable List<Integer> fleet,
            @Nullable Boolean touching) {
        static final Chosen CLASSIC = new Chosen(null, null, null, null);

        ContestRules resolve() {
            Rules checked = ChosenRules.resolve(new ChosenRules(preset, size, fleet, touching, null, null, null, null));
            return new ContestRules(checked.size(), checked.fleet(), checked.touching());
        }
    }

    Rules asGameRules() {
        return new Rules(size, fleet, touching, false, null);
    }
}
