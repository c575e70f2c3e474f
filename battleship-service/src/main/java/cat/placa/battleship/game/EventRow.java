package cat.placa.battleship.game;

import static java.util.Objects.requireNonNull;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** One entry of a game's log, which is only ever added to. */
@Entity
@Immutable
@Table(name = "game_event")
public class EventRow extends PanacheEntityBase {

    @Embeddable
    public record Key(UUID gameId, int number) {}

    enum Type {
        JOINED,
        PLACED,
        STARTED,
        FIRED,
        FINISHED
    }

    @EmbeddedId
    Key id;

    @Enumerated(EnumType.STRING)
    Type type;

    /** Who acted, who shoots first, or who won. */
    @Enumerated(EnumType.STRING)
    @Nullable
    Seat seat;

    @Nullable
    Integer x;

    @Nullable
    Integer y;

    /** A shot's result, or how the game ended. */
    @Nullable
    String outcome;

    /** A fleet, or the ship that a shot sank, as {@link Ship#codeOf} writes them. */
    @Nullable
    String ships;

    /** The events of a game after the first {@code skipped}. */
    static List<Event> after(UUID game, int skipped) {
        return EventRow.<EventRow>list("id.gameId = ?1 and id.number > ?2 order by id.number", game, skipped).stream()
                .map(EventRow::event)
                .toList();
    }

    static void append(UUID game, int number, Event event) {
        EventRow row = new EventRow();
        row.id = new Key(game, number);
        if (event instanceof Event.Placed placed) {
            row.set(Type.PLACED, placed.by(), null, Ship.codeOf(placed.ships()));
        } else if (event instanceof Event.Started started) {
            row.set(Type.STARTED, started.first(), null, null);
        } else if (event instanceof Event.Fired fired) {
            Report report = fired.report();
            row.set(
                    Type.FIRED,
                    fired.by(),
                    report.result().name(),
                    report.ship() == null ? null : Ship.codeOf(List.of(report.ship())));
            row.x = report.x();
            row.y = report.y();
        } else if (event instanceof Event.Finished finished) {
            row.set(Type.FINISHED, finished.winner(), finished.ending().name(), null);
        } else {
            row.set(Type.JOINED, Seat.GUEST, null, null);
        }
        row.persist();
    }

    private void set(Type newType, @Nullable Seat newSeat, @Nullable String newOutcome, @Nullable String newShips) {
        type = newType;
        seat = newSeat;
        outcome = newOutcome;
        ships = newShips;
    }

    private Event event() {
        return switch (type) {
            case JOINED -> new Event.Joined();
            case PLACED -> new Event.Placed(requireNonNull(seat), Ship.allIn(requireNonNull(ships)));
            case STARTED -> new Event.Started(requireNonNull(seat));
            case FIRED ->
                new Event.Fired(
                        requireNonNull(seat),
                        new Report(
                                requireNonNull(x),
                                requireNonNull(y),
                                ShotResult.valueOf(requireNonNull(outcome)),
                                ships == null ? null : Ship.allIn(ships).get(0)));
            case FINISHED -> new Event.Finished(seat, Event.Ending.valueOf(requireNonNull(outcome)));
        };
    }
}
