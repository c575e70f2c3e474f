package cat.placa.battleship.play;

import cat.placa.battleship.access.Caller;
import cat.placa.battleship.access.Token;
import cat.placa.battleship.access.Writes;
import cat.placa.battleship.game.Seat;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.function.BiFunction;

/** The way into a game for one of its players. */
@ApplicationScoped
public class Games {
    /** A player's seat, and what they see from it. */
    public record Seated(Seat seat, GameView view) {}

    private final Writes writes;

    Games(Writes writes) {
        this.writes = writes;
    }

    public Seated look(String id, HttpServerRequest http) {
        return read(id, http, (stored, seat) -> new Seated(seat, GameView.of(stored, seat)));
    }

    /** Needs no lock: the log is read in one statement, and any beginning of a log is a game. */
    @Transactional
    <T> T read(String id, HttpServerRequest http, BiFunction<StoredGame, Seat, T> reading) {
        return enter(id, new Caller(http).token(), LockModeType.NONE, reading);
    }

    /** Changes the game under its lock, once for each idempotency key. */
    byte[] change(String id, HttpServerRequest http, Object request, BiFunction<StoredGame, Seat, ?> change) {
        Caller caller = new Caller(http);
        Token token = caller.token();
        return writes.once(caller, token, request, () -> enter(id, token, LockModeType.PESSIMISTIC_WRITE, change));
    }

    private static <T> T enter(String id, Token token, LockModeType lock, BiFunction<StoredGame, Seat, T> visit) {
        GameRow row = GameRow.open(id, lock);
        Seat seat = row.seatOf(token);
        return visit.apply(new StoredGame(row), seat);
    }
}
