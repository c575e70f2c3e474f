package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.Slot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Someone whose place differs between two line-ups. Null is having none. */
public record Move(
        Attendee who, @Nullable Slot from, @Nullable Slot to) {

    /** Those who lose their place come first. */
    public static List<Move> between(SavedLineup before, SavedLineup after) {
        return Stream.of(after, before)
                .flatMap(lineup -> lineup.outline().stream().flatMap(slot -> lineup.personIn(slot).stream()))
                .distinct()
                .map(who -> new Move(
                        who,
                        before.slotOf(who.id()).orElse(null),
                        after.slotOf(who.id()).orElse(null)))
                .filter(move -> !Objects.equals(move.from, move.to))
                .sorted(Comparator.comparing(move -> move.to != null))
                .toList();
    }
}
