package cat.placa.battleship.game;

import cat.placa.access.database.AfterCommit;
import cat.placa.access.idempotency.Idempotent;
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
import java.util.function.Consumer;

/** What a player can do in a game. */
@ApplicationScoped
@Transactional
class Games {
    private final AfterCommit afterCommit;
    private final Counter shotCounter;

    Games(AfterCommit afterCommit, MeterRegistry metrics) {
        this.afterCommit = afterCommit;
        this.shotCounter = metrics.counter("battleship.shots", "at", "game");
    }

    GameView view(UUID id, Seat seat) {
        return GameView.of(StoredGame.read(id), seat);
    }

    Game replay(UUID id) {
        return StoredGame.read(id).game();
    }

    List<Event> eventsAfter(UUID id, int skipped) {
        return EventRow.after(id, skipped);
    }

    @Idempotent
    GameView place(UUID id, Seat seat, @Idempotent.Body NewFleet fleet) {
        return act(
                id,
                seat,
                game -> game.place(seat, fleet.ships() == null ? StoredGame.randomFleet(game.rules()) : fleet.ships()));
    }

    @Idempotent
    GameShot shoot(UUID id, Seat seat, @Idempotent.Body Cell cell) {
        StoredGame stored = StoredGame.lock(id);
        List<Report> replies = stored.act(game -> game.shoot(seat, cell));
        afterCommit.run(shotCounter::increment);
        GameView view = GameView.of(stored, seat);
        Report shot = view.opponentBoard().shots().get(view.yourShots() - 1);
        return new GameShot(
                shot.result(),
                shot.ship(),
                shot.ship() == null ? List.of() : shot.ship().cells(),
                replies,
                view);
    }

    @Idempotent
    GameView resign(UUID id, Seat seat) {
        return act(id, seat, game -> game.resign(seat));
    }

    @Idempotent
    GameView cancel(UUID id, Seat seat) {
        return act(id, seat, Game::cancel);
    }

    private static GameView act(UUID id, Seat viewer, Consumer<Game> command) {
        StoredGame stored = StoredGame.lock(id);
        stored.act(command);
        return GameView.of(stored, viewer);
    }
}
