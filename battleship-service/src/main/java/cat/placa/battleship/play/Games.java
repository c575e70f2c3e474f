package cat.placa.battleship.play;

import cat.placa.access.AfterCommit;
import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.battleship.board.Cell;
import cat.placa.battleship.game.Event;
import cat.placa.battleship.game.Game;
import cat.placa.battleship.game.Report;
import cat.placa.battleship.game.Seat;
import cat.placa.http.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;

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

    /** Needs no lock: the log is read in one statement, and any beginning of a log is a game. */
    public Seated read(UUID id, Token token) {
        GameRow row = find(id, LockModeType.NONE);
        Seat seat = seatOf(row, token);
        StoredGame stored = new StoredGame(row);
        return new Seated(seat, stored.game(), GameView.of(stored, seat));
    }

    /** For the event streams, whose players are already known. */
    public List<Event> eventsAfter(UUID id, int skipped) {
        return EventRow.after(id, skipped);
    }

    @Idempotent
    GameView place(UUID id, Token token, NewFleet fleet) {
        GameRow row = find(id, LockModeType.PESSIMISTIC_WRITE);
        Seat seat = seatOf(row, token);
        StoredGame stored = new StoredGame(row);
        stored.act(
                game -> game.place(seat, fleet.ships() == null ? StoredGame.randomFleet(game.rules()) : fleet.ships()));
        return GameView.of(stored, seat);
    }

    @Idempotent
    GameShot shoot(UUID id, Token token, Cell cell) {
        GameRow row = find(id, LockModeType.PESSIMISTIC_WRITE);
        Seat seat = seatOf(row, token);
        StoredGame stored = new StoredGame(row);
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
    GameView resign(UUID id, Token token) {
        GameRow row = find(id, LockModeType.PESSIMISTIC_WRITE);
        Seat seat = seatOf(row, token);
        StoredGame stored = new StoredGame(row);
        stored.act(game -> game.resign(seat));
        return GameView.of(stored, seat);
    }

    static GameRow find(UUID id, LockModeType lock) {
        return GameRow.<GameRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound("game-not-found", "There is no game with this id."));
    }

    static Seat seatOf(GameRow row, Token token) {
        return row.seatOf(token)
                .orElseThrow(
                        () -> Refusal.unknownCaller("wrong-token", "This is not the token of a player in this game."));
    }
}
