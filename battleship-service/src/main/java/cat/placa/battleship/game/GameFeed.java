package cat.placa.battleship.game;

import cat.placa.access.token.Token;
import cat.placa.access.live.EventStream;
import cat.placa.access.live.Feed;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Game;
import cat.placa.http.parameter.Parameters;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game's events for one player. It remembers the last that it sent, so no notification can cause a gap or a repeat. */
final class GameFeed implements Feed {
    private final Games games;
    private final UUID game;
    private final Games.Seated player;
    private final boolean startsWithSnapshot;
    private int sent;

    private GameFeed(Games games, UUID game, Games.Seated player, boolean startsWithSnapshot, int sent) {
        this.games = games;
        this.game = game;
        this.player = player;
        this.startsWithSnapshot = startsWithSnapshot;
        this.sent = sent;
    }

    /** Empty if the player has already had the game's final event. */
    static Optional<GameFeed> after(@Nullable Integer lastEventId, Games games, UUID id, Token token) {
        Games.Seated player = games.read(id, token);
        GameView game = player.view();
        // A finished game's snapshot is still followed by its final event.
        int beforeEnd = game.status() == Game.Status.FINISHED ? game.lastEventId() - 1 : game.lastEventId();
        int seen = lastEventId == null
                ? beforeEnd
                : Parameters.within("Last-Event-ID", lastEventId, 0, game.lastEventId());
        return seen > beforeEnd
                ? Optional.empty()
                : Optional.of(new GameFeed(games, id, player, lastEventId == null, seen));
    }

    @Override
    public void start(EventStream stream) {
        if (startsWithSnapshot) {
            stream.send(sent, "snapshot", player.view());
        } else {
            stream.heartbeat();
        }
    }

    @Override
    public void catchUp(EventStream stream) {
        for (Event event : games.eventsAfter(game, sent)) {
            EventView view = EventView.of(event, player.seat());
            stream.send(++sent, view.name(), view.data());
            if (event instanceof Event.Finished) {
                stream.end();
            }
        }
    }
}
