package cat.placa.battleship.game;

import static java.util.Objects.requireNonNullElse;

import cat.placa.battleship.computer.rules.Fleets;
import cat.placa.battleship.game.rules.Preset;
import cat.placa.battleship.game.rules.Rules;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A preset, and what is to differ from it. */
public record ChosenRules(
        @Schema(defaultValue = "classic") @Nullable Preset preset,
        @Nullable Integer size,
        @Nullable List<Integer> fleet,
        @Nullable Boolean touching,
        @Nullable Boolean shootAgainOnHit,
        @Nullable Integer turnSeconds,

        @Schema(description = "For placing the fleets, from when both players are seated") @Nullable
        Integer placementSeconds,

        @Schema(description = "Whether the page offers hints. Unless given, it does only against the computer")
        @Nullable
        Boolean hints) {

    public static Rules resolve(@Nullable ChosenRules chosen) {
        if (chosen == null) {
            return Preset.CLASSIC.rules();
        }
        Rules usual = requireNonNullElse(chosen.preset, Preset.CLASSIC).rules();
        return Fleets.requirePlaceable(new Rules(
                requireNonNullElse(chosen.size, usual.size()),
                requireNonNullElse(chosen.fleet, usual.fleet()),
                requireNonNullElse(chosen.touching, usual.touching()),
                requireNonNullElse(chosen.shootAgainOnHit, usual.shootAgainOnHit()),
                chosen.turnSeconds,
                chosen.placementSeconds,
                chosen.hints));
    }
}
