package cat.placa.battleship.game.rules;

import java.util.List;

public enum Preset {
    CLASSIC(new Rules(10, List.of(5, 4, 3, 3, 2), true, false, null)),
    RUSSIAN(new Rules(10, List.of(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), false, true, null)),
    SMALL(new Rules(5, List.of(3, 2, 2), true, false, null));

    @SuppressWarnings("ImmutableEnumChecker") // Rules copies its list.
    private final Rules rules;

    Preset(Rules rules) {
        this.rules = rules;
    }

    public Rules rules() {
        return rules;
    }
}
