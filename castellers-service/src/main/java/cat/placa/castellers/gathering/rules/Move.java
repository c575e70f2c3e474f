package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Someone whose place differs between two line-ups. Null is having none. */
public record Move(
        Attendee who, @Nullable Spot from, @Nullable Spot to) {

    /** Those who lose their place come first. */
    public static List<Move> between(SavedLineup before, SavedLineup after) {
        return Stream.of(after, before)
                .flatMap(lineup -> lineup.outline().stream().flatMap(spot -> lineup.personIn(spot).stream()))
                .distinct()
                .map(who -> new Move(
                        who,
                        before.spotOf(who.id()).orElse(null),
                        after.spotOf(who.id()).orElse(null)))
                .filter(move -> !Objects.equals(move.from, move.to))
                .sorted(Comparator.comparing(move -> move.to != null))
                .toList();
    }
}
