package cat.placa.battleship.play;

import cat.placa.battleship.Settings;
import cat.placa.battleship.http.DatabaseOutage;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** What happens to games with no request: turns run out, and old games are deleted. Every replica does it. */
@ApplicationScoped
class Timekeeper {
    private final Optional<Duration> retention;

    Timekeeper(Settings settings) {
        this.retention = settings.gameRetention();
    }

    /** Apart from the rest, so that a long round of time-outs does not look like downtime. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void beat() {
        DatabaseOutage.skipDuring(() -> QuarkusTransaction.requiringNew().run(Uptime::beat));
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void endOverdueGames() {
        DatabaseOutage.skipDuring(() -> {
            for (GameRow overdue : QuarkusTransaction.requiringNew()
                    .call(() -> GameRow.<GameRow>list("deadline <= ?1", Uptime.now()))) {
                // Asked again under the lock, since a shot or another replica may have come first.
                QuarkusTransaction.requiringNew()
                        .run(() -> GameRow.<GameRow>findByIdOptional(overdue.id, LockModeType.PESSIMISTIC_WRITE)
                                .map(StoredGame::new)
                                .ifPresent(StoredGame::timeOutIfOverdue));
            }
        });
    }

    @Scheduled(every = "${battleship.clean-up-interval}", delayed = "${battleship.clean-up-interval}")
    void deleteOldGames() {
        retention.ifPresent(age -> DatabaseOutage.skipDuring(() -> QuarkusTransaction.requiringNew()
                .run(() -> GameRow.delete(
                        "updatedAt < ?1 and deadline is null", Instant.now().minus(age)))));
    }
}
