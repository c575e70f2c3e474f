package cat.placa.battleship.game;

import static java.util.Objects.requireNonNull;

import cat.placa.access.live.Notifications;
import cat.placa.access.token.Sha256;
import cat.placa.access.token.Token;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.computer.rules.Fleets;
import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.computer.rules.SearchBudget;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Game;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import cat.placa.http.problem.Refusal;
import jakarta.persistence.LockModeType;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A game replayed from its log inside a transaction, which stores whatever happens to it next. */
final class StoredGame {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final GameRow row;
    private final Game game;
    private int stored;

    private StoredGame(GameRow row) {
        List<Event> past = EventRow.after(row.id, 0);
        this.row = row;
        this.game = new Game(row.rules(), row.firstSeat, past);
        this.stored = past.size();
    }

    /** For a write: holds the game's lock until the transaction ends. */
    static StoredGame lock(UUID id) {
        return ofLocked(GameRow.<GameRow>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                .orElseThrow(StoredGame::notFound));
    }

    static StoredGame read(UUID id) {
        return ofUnlocked(GameRow.<GameRow>findByIdOptional(id).orElseThrow(StoredGame::notFound));
    }

    static Refusal notFound() {
        return Refusal.notFound(ErrorCode.GAME_NOT_FOUND, "There is no game with this id.");
    }

    /** Ends the game if its clock has run out, so that nobody acts on it or sees it as unfinished. */
    static StoredGame ofLocked(GameRow row) {
        StoredGame replayed = new StoredGame(row);
        if (replayed.isOverdue()) {
            replayed.game.timeOut();
            replayed.save();
        }
        return replayed;
    }

    /** Takes the lock only to end an overdue game, or if a write came between reading the row and reading the log. */
    static StoredGame ofUnlocked(GameRow row) {
        StoredGame replayed = new StoredGame(row);
        if (!replayed.isOverdue() && GameRow.count("id = ?1 and updatedAt <> ?2", row.id, row.updatedAt) == 0) {
            return replayed;
        }
        GameRow.getEntityManager().refresh(row, LockModeType.PESSIMISTIC_WRITE);
        return ofLocked(row);
    }

    /** The computer joins and places its fleet at once, and commits itself to that fleet. */
    static StoredGame create(Rules rules, Seat first, byte[] hostTokenHash, @Nullable Level level) {
        StoredGame created = new StoredGame(GameRow.create(rules, first, hostTokenHash, level));
        if (level != null) {
            List<Ship> fleet = randomFleet(rules);
            created.game.join();
            created.game.place(Seat.GUEST, fleet);
            created.row.salt = Token.random().secret();
            created.row.commitment = HexFormat.of().formatHex(Sha256.of(created.row.salt + ":" + Ship.codeOf(fleet)));
            created.save();
        }
        return created;
    }

    static List<Ship> randomFleet(Rules rules) {
        return Fleets.random(rules, RANDOM);
    }

    GameRow row() {
        return row;
    }

    Game game() {
        return game;
    }

    /** Over this game and those that it is a rematch of. */
    int winsOf(Seat seat) {
        return (seat == Seat.HOST ? row.hostWins : row.guestWins) + game.pointsOf(seat);
    }

    /** On the clock that is running, if one is. */
    Optional<Long> millisLeft() {
        return Optional.ofNullable(row.deadlineMillis).map(end -> Math.max(0, end - Uptime.now()));
    }

    /** Seats the guest, and returns their token. */
    Token join(@Nullable String nickname) {
        game.join();
        row.guestNickname = nickname;
        Token token = Token.random();
        row.guestTokenHash = token.hash();
        save();
        return token;
    }

    /** Runs a player's command and the computer's reply, and stores both. Returns the computer's shots. */
    List<Report> act(Consumer<Game> command) {
        command.accept(game);
        List<Report> replies = new ArrayList<>();
        SearchBudget budget = new SearchBudget();
        while (row.level != null && game.isTurnOf(Seat.GUEST)) {
            List<Report> earlier = game.shotsBy(Seat.GUEST);
            replies.add(game.shoot(Seat.GUEST, row.level.aim(game.rules(), earlier, diceFor(earlier.size()), budget)));
        }
        save();
        return replies;
    }

    /** The computer's chance comes from the game's salt, which is secret until the end, so no other game reveals it. */
    private RandomGenerator diceFor(int shot) {
        return new SplittableRandom(ByteBuffer.wrap(Sha256.of(requireNonNull(row.salt), String.valueOf(shot)))
                .getLong());
    }

    /** The same new game for whoever asks, in which the other player shoots first. */
    UUID rematch() {
        game.requireFinished();
        if (!game.hasGuest()) {
            throw RuleException.conflict(ErrorCode.NO_OPPONENT, "Nobody joined this game. Create a new one.");
        }
        if (row.rematchId == null) {
            StoredGame next = create(game.rules(), row.firstSeat.other(), row.hostTokenHash, row.level);
            next.row.hostNickname = row.hostNickname;
            next.row.guestNickname = row.guestNickname;
            next.row.hostWins = winsOf(Seat.HOST);
            next.row.guestWins = winsOf(Seat.GUEST);
            if (row.level == null) {
                next.row.guestTokenHash = row.guestTokenHash;
                next.act(Game::join);
            }
            row.rematchId = next.row.id;
        }
        return row.rematchId;
    }

    private boolean isOverdue() {
        return millisLeft().filter(left -> left == 0).isPresent();
    }

    /** PostgreSQL sends the notification at commit, and never if there is none. */
    private void save() {
        for (Event event : game.history().subList(stored, game.history().size())) {
            EventRow.append(row.id, ++stored, event);
        }
        row.deadlineMillis = switch (game.status()) {
            // Placing a fleet does not restart the clock.
            case PLACING -> row.deadlineMillis == null ? deadlineIn(row.placementSeconds) : row.deadlineMillis;
            case PLAYING -> deadlineIn(row.turnSeconds);
            case WAITING, FINISHED -> null;
        };
        row.updatedAt = Instant.now();
        Notifications.send(row.id);
    }

    private static @Nullable Long deadlineIn(@Nullable Integer seconds) {
        return seconds == null ? null : Uptime.now() + 1000L * seconds;
    }
}
