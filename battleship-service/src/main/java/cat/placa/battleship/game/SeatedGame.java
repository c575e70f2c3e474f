package cat.placa.battleship.game;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Token;
import cat.placa.battleship.game.rules.Game;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.http.problem.Refusal;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;

/** A stored game, and the seat of the player who is asking. */
record SeatedGame(StoredGame stored, Seat seat) {

    /** For a write: holds the game's lock until the transaction ends. */
    static SeatedGame lock(UUID id, Token token) {
        GameRow row = find(id, LockModeType.PESSIMISTIC_WRITE);
        Seat seat = seatOf(row, token);
        return new SeatedGame(StoredGame.ofLocked(row), seat);
    }

    static SeatedGame read(UUID id, Token token) {
        GameRow row = find(id, LockModeType.NONE);
        Seat seat = seatOf(row, token);
        return new SeatedGame(StoredGame.ofUnlocked(row), seat);
    }

    /** Runs this player's command, and answers the computer's shots in reply. */
    List<Report> act(BiConsumer<Game, Seat> command) {
        return stored.act(game -> command.accept(game, seat));
    }

    GameView view() {
        return GameView.of(stored, seat);
    }

    static GameRow find(UUID id, LockModeType lock) {
        return GameRow.<GameRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.GAME_NOT_FOUND, "There is no game with this id."));
    }

    private static Seat seatOf(GameRow row, Token token) {
        return row.seatOf(token)
                .orElseThrow(
                        () -> Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "This is not the token of a player in this game."));
    }
}
