package cat.placa.battleship.game;

import cat.placa.access.live.EventStream;
import cat.placa.access.live.Feed;
import cat.placa.access.token.Authorization;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Game;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.http.parameter.Parameters;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game's events for one player. It remembers the last that it sent, so no notification can cause a gap or a repeat. */
final class GameFeed implements Feed {
    private final Games games;
    private final Seat seat;
    private final Authorization authorization;
    private final GameView snapshot;
    private final boolean startsWithSnapshot;
    private int sent;

    private GameFeed(
            Games games,
            Seat seat,
            Authorization authorization,
            GameView snapshot,
            boolean startsWithSnapshot,
            int sent) {
        this.games = games;
        this.seat = seat;
        this.authorization = authorization;
        this.snapshot = snapshot;
        this.startsWithSnapshot = startsWithSnapshot;
        this.sent = sent;
    }

    /** Empty if the player has already had the game's final event. */
    static Optional<GameFeed> after(
            @Nullable Integer lastEventId, Games games, UUID id, Seat seat, Authorization authorization) {
        GameView game = games.view(id, seat);
        // A finished game's snapshot is still followed by its final event.
        int beforeEnd = game.status() == Game.Status.FINISHED ? game.lastEventId() - 1 : game.lastEventId();
        int seen = lastEventId == null
                ? beforeEnd
                : Parameters.within("Last-Event-ID", lastEventId, 0, game.lastEventId());
        return seen > beforeEnd
                ? Optional.empty()
                : Optional.of(new GameFeed(games, seat, authorization, game, lastEventId == null, seen));
    }

    @Override
    public void start(EventStream stream) {
        if (startsWithSnapshot) {
            stream.send(sent, "snapshot", snapshot);
        } else {
            stream.heartbeat();
        }
    }

    @Override
    public void catchUp(EventStream stream) {
        List<Event> events = games.eventsAfter(snapshot.id(), sent);
        authorization.recheck();
        for (Event event : events) {
            EventView view = EventView.of(event, seat);
            stream.send(++sent, view.name(), view.data());
            if (event instanceof Event.Finished) {
                stream.end();
            }
        }
    }
}
