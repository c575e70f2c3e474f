package cat.placa.battleship.game;

import cat.placa.access.database.AfterCommit;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.token.Token;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Game;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Seat;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;

/** What a player can do in a game. */
@ApplicationScoped
@Transactional
public class Games {
    /** A player's seat, the game, and what they may see of it. */
    public record Seated(Seat seat, Game game, GameView view) {}

    private final AfterCommit afterCommit;
    private final Counter shotCounter;

    Games(AfterCommit afterCommit, MeterRegistry metrics) {
        this.afterCommit = afterCommit;
        this.shotCounter = metrics.counter("battleship.shots", "at", "game");
    }

    public Seated read(UUID id, Token token) {
        SeatedGame seated = SeatedGame.read(id, token);
        return new Seated(seated.seat(), seated.stored().game(), seated.view());
    }

    /** For the event streams, whose players are already known. */
    public List<Event> eventsAfter(UUID id, int skipped) {
        return EventRow.after(id, skipped);
    }

    @Idempotent
    GameView place(UUID id, Token token, NewFleet fleet) {
        return act(
                id,
                token,
                (game, seat) ->
                        game.place(seat, fleet.ships() == null ? StoredGame.randomFleet(game.rules()) : fleet.ships()));
    }

    @Idempotent
    GameShot shoot(UUID id, Token token, Cell cell) {
        SeatedGame seated = SeatedGame.lock(id, token);
        List<Report> replies = seated.act((game, seat) -> game.shoot(seat, cell));
        afterCommit.run(shotCounter::increment);
        GameView view = seated.view();
        Report shot = view.opponentBoard().shots().get(view.yourShots() - 1);
        return new GameShot(
                shot.result(),
                shot.ship(),
                shot.ship() == null ? List.of() : shot.ship().cells(),
                replies,
                view);
    }

    @Idempotent
    GameView resign(UUID id, Token token) {
        return act(id, token, Game::resign);
    }

    @Idempotent
    GameView cancel(UUID id, Token token) {
        return act(id, token, (game, seat) -> game.cancel());
    }

    private static GameView act(UUID id, Token token, BiConsumer<Game, Seat> command) {
        SeatedGame seated = SeatedGame.lock(id, token);
        seated.act(command);
        return seated.view();
    }
}
