package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.Place;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The line-up that a plan starts from.
 *
 * @param people who stood where, each in one place; whoever is not in the attendance has dropped out
 * @param vacated the places of other dropouts, such as those whom the roster no longer has
 */
public record Previous(Map<Place, UUID> people, Set<Place> vacated) {
    public static final Previous NONE = of(Map.of());

    public static Previous of(Map<Place, UUID> people) {
        return new Previous(people, Set.of());
    }
}
