package cat.placa.battleship.board;

import cat.placa.access.database.AfterCommit;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Token;
import cat.placa.battleship.Settings;
import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.Shot;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;

/** What a board's owner can do with it. */
@ApplicationScoped
@Transactional
class Boards {
    /** Some of a board's shots. {@code nextAfter} is where the next page starts, if there is one. */
    record ShotPage(List<Shot> shots, OptionalInt nextAfter) {}

    private final RateLimits rateLimits;
    private final AfterCommit afterCommit;
    private final Settings settings;
    private final BoardRetention retention;
    private final Counter shotCounter;

    Boards(
            RateLimits rateLimits,
            AfterCommit afterCommit,
            Settings settings,
            BoardRetention retention,
            MeterRegistry metrics) {
        this.retention = retention;
        this.rateLimits = rateLimits;
        this.afterCommit = afterCommit;
        this.settings = settings;
        this.shotCounter = metrics.counter("battleship.shots", "at", "board");
    }

    BoardView create(int size) {
        Board board = new Board(size);
        rateLimits.count("boards", settings.boardsPerMinute());
        retention.requireRoom();
        Token token = Token.random();
        return BoardView.of(BoardRow.create(board, token).id, board, token.secret());
    }

    /** Needs no lock: the row is read before the ships, and a ship added in between is unhurt in both. */
    Board read(UUID id) {
        return find(id).board();
    }

    ShotPage shots(UUID id, int after) {
        int pageSize = settings.shotsPerPage();
        boolean hasMore = find(id).shots - after > pageSize;
        return new ShotPage(
                ShotRow.page(id, after, pageSize), hasMore ? OptionalInt.of(after + pageSize) : OptionalInt.empty());
    }

    @Idempotent
    BoardView addShip(UUID id, @Idempotent.Body Ship ship) {
        return lock(id).add(ship);
    }

    @Idempotent
    ShotView shoot(UUID id, @Idempotent.Body Cell cell) {
        afterCommit.run(shotCounter::increment);
        return lock(id).shoot(cell);
    }

    @Idempotent
    void delete(UUID id) {
        lock(id).delete();
    }

    static Refusal notFound() {
        return Refusal.notFound(ErrorCode.BOARD_NOT_FOUND, "There is no board with this id.");
    }

    private static BoardRow find(UUID id) {
        return BoardRow.<BoardRow>findByIdOptional(id).orElseThrow(Boards::notFound);
    }

    private static BoardRow lock(UUID id) {
        return BoardRow.<BoardRow>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                .orElseThrow(Boards::notFound);
    }
}
