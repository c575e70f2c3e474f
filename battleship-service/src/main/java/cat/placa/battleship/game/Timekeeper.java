package cat.placa.battleship.game;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.SingleStatement;
import cat.placa.access.database.SkipLocked;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.battleship.Settings;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What happens to games with no request: clocks run out, and old games are deleted. Every replica does it. */
@ApplicationScoped
class Timekeeper {
    private final Optional<Duration> retention;
    private final Sweeper sweeper;
    private final SingleStatement database;

    Timekeeper(Settings settings, Sweeper sweeper, SingleStatement database) {
        this.retention = settings.gameRetention();
        this.sweeper = sweeper;
        this.database = database;
    }

    /** A job of its own, so that a long round of time-outs does not look like downtime. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void advanceUptime() {
        Uptime.beat(database);
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void endOverdueGames() {
        overdueGames().forEach(game -> timeOut(game.id));
    }

    @Transactional
    List<GameRow> overdueGames() {
        return GameRow.list("deadlineMillis <= ?1", Uptime.now());
    }

    /** Looks at the deadline again under the lock, since a shot or another replica may have come first. */
    @Transactional
    void timeOut(UUID game) {
        SkipLocked.first(GameRow.<GameRow>find("id", game)).ifPresent(StoredGame::ofLocked);
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void deleteOldGames() {
        retention.ifPresent(age -> sweeper.delete(
                "game",
                500,
                "updated_at < ?1 and deadline_millis is null",
                Instant.now().minus(age)));
    }
}
