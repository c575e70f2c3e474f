package cat.placa.battleship.contest;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.access.live.Notifications;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What happens to contests with no request. Every replica does it. */
@ApplicationScoped
class ContestClock {
    private final Contests contests;
    private final Optional<Duration> retention;
    private final Sweeper sweeper;

    ContestClock(Contests contests, ContestSettings settings, Sweeper sweeper) {
        this.contests = contests;
        this.retention = settings.retention();
        this.sweeper = sweeper;
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void finishDueContests() {
        dueContests().forEach(contest -> contests.finishIfDue(contest.id));
    }

    @Transactional
    List<ContestRow> dueContests() {
        return ContestRow.due();
    }

    /**
     * A class sends a hundred volleys a second, so the streams are woken from here and not by each. Looking back a few
     * seconds covers a slow commit or a late round.
     */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    @Transactional
    void announceProgress() {
        EntryRow.find("select distinct contestId from EntryRow where changedAt > current_instant - 5 second")
                .project(UUID.class)
                .list()
                .forEach(Notifications::send);
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void deleteOldContests() {
        retention.ifPresent(age -> sweeper.delete(
                "contest",
                10,
                "created_at < ?1 and status <> 'RUNNING'",
                Instant.now().minus(age)));
    }
}
