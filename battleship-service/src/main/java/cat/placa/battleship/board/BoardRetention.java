package cat.placa.battleship.board;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.battleship.Settings;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;

/** Keeps the stored boards within the operator's quota and retention. Without settings, it does nothing. */
@ApplicationScoped
class BoardRetention {
    private final Settings settings;
    private final Sweeper sweeper;

    BoardRetention(Settings settings, Sweeper sweeper) {
        this.settings = settings;
        this.sweeper = sweeper;
    }

    /** Creations at the same moment do not see each other, so they can pass the quota by a few. */
    void requireRoom() {
        settings.maxBoards().ifPresent(most -> {
            if (BoardRow.count() >= most) {
                throw Refusal.conflict(
                        ErrorCode.TOO_MANY_BOARDS,
                        "This service keeps at most %d boards. Delete one first.".formatted(most));
            }
        });
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void cleanUp() {
        settings.boardRetention().ifPresent(age -> {
            noteShots();
            deleteIdle(age);
        });
    }

    /** A shot stores no time. A board counts as used when a round finds that its count of shots has moved. */
    @Transactional
    void noteShots() {
        BoardRow.update("idleSince = current_instant, idleAtShots = shots where idleAtShots <> shots");
    }

    void deleteIdle(Duration age) {
        sweeper.delete(
                "board",
                500,
                "idle_at_shots = shots and idle_since < now() - make_interval(secs => ?1)",
                age.toSeconds());
    }
}
