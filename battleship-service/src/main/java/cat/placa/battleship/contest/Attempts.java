package cat.placa.battleship.contest;

import cat.placa.access.database.AfterCommit;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.battleship.contest.rules.Aim;
import cat.placa.battleship.contest.rules.Attempt;
import cat.placa.battleship.contest.rules.Outcome;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What an entry does: it practises, looks at its boards, and shoots. */
@ApplicationScoped
@Transactional
public class Attempts {
    public record OpenBoard(
            int board,

            @Schema(description = "As /advice takes them, so without the faults")
            List<Report> shots) {}

    public record Turn(
            ContestStatus status,
            ContestRules rules,
            @Nullable Integer secondsLeft,
            @Schema(description = "The unfinished ones") List<OpenBoard> boards) {
        boolean leavesNothingToDo() {
            return boards.isEmpty() && status != ContestStatus.FINISHED;
        }
    }

    public record Volley(
            @Schema(description = "At most one for each board")
            List<Aim> shots) {
        public Volley {
            if (shots.isEmpty()) {
                throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "'shots' must have at least one shot.");
            }
        }
    }

    public record VolleyResults(
            @Schema(description = "In the order of the shots")
            List<Outcome> results,

            int boardsLeft) {}

    static final class NotARepeat extends RuntimeException {}

    private final ContestSettings settings;
    private final RateLimits rateLimits;
    private final AfterCommit afterCommit;
    private final Counter shotCounter;

    Attempts(ContestSettings settings, RateLimits rateLimits, AfterCommit afterCommit, MeterRegistry metrics) {
        this.settings = settings;
        this.rateLimits = rateLimits;
        this.afterCommit = afterCommit;
        this.shotCounter = metrics.counter("battleship.shots", "at", "contest");
    }

    Turn turn(UUID id, UUID entry) {
        return turnOf(StoredContests.lockEntry(id, entry));
    }

    /** Unlike {@link #turn}, it takes no lock and replays no shot, since each waiting entry asks after every change. */
    boolean hasNothingToDo(UUID id, UUID entry) {
        return StoredContests.find(id).currentStatus() != ContestStatus.FINISHED
                && EntryRow.count("id = ?1 and boardsLeft = 0", entry) > 0;
    }

    /** Only a repeat gets past this, with the response that {@link #practise} gave. */
    @Idempotent
    Turn repeatPractice() {
        throw new NotARepeat();
    }

    /** Returns the contest to draw fleets for. */
    ContestRow countPractice(UUID id, UUID entry) {
        ContestRow contest = StoredContests.find(id);
        contest.requireOpen("practice is over");
        rateLimits.count("practices", entry.toString(), settings.practicesPerMinute());
        return contest;
    }

    @Idempotent
    Turn practise(UUID id, UUID entry, String fleets) {
        StoredContests.LockedEntry locked = StoredContests.lockEntry(id, entry);
        locked.contest().requireOpen("practice is over");
        locked.entry().deal(locked.contest(), fleets);
        return turnOf(locked);
    }

    @Idempotent
    VolleyResults shoot(UUID id, UUID entry, @Idempotent.Body Volley volley) {
        StoredContests.LockedEntry locked = StoredContests.lockEntry(id, entry);
        if (locked.contest().currentStatus() == ContestStatus.FINISHED) {
            throw Refusal.conflict(
                    ErrorCode.CONTEST_FINISHED, "The contest has finished, so these shots do not count.");
        }
        Attempt attempt = locked.entry().attempt(locked.contest());
        List<Outcome> results = attempt.fire(volley.shots());
        locked.entry().save(attempt, locked.contest());
        afterCommit.run(() -> shotCounter.increment(results.size()));
        return new VolleyResults(results, locked.entry().boardsLeft);
    }

    private static Turn turnOf(StoredContests.LockedEntry locked) {
        ContestRow contest = locked.contest();
        boolean canShoot = contest.currentStatus() != ContestStatus.FINISHED && locked.entry().boardsLeft > 0;
        return new Turn(
                contest.currentStatus(),
                contest.rules(),
                contest.secondsLeft(),
                canShoot ? openBoards(locked.entry().attempt(contest)) : List.of());
    }

    private static List<OpenBoard> openBoards(Attempt attempt) {
        return attempt.unfinishedBoards().stream()
                .map(board -> new OpenBoard(board, attempt.reports(board)))
                .toList();
    }
}
