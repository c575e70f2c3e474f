package cat.placa.battleship.contest;

import static java.util.Objects.requireNonNull;

import cat.placa.access.database.SkipLocked;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.computer.rules.SearchBudget;
import cat.placa.battleship.contest.rules.Aim;
import cat.placa.battleship.contest.rules.Attempt;
import cat.placa.battleship.game.rules.Rules;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;

/**
 * Plays the three computers' attempts in the background, on one thread of each replica. A replica claims the reference
 * that has waited longest, plays for a moment with no transaction open, and saves. So a large contest cannot starve a
 * small one, and the work of a replica that dies is taken up by another.
 */
@ApplicationScoped
class References {
    /** A little less than the time between rounds. */
    private static final Duration ROUND = Duration.ofMillis(900);

    private static final Duration CLAIM = Duration.ofSeconds(10);

    record Claim(UUID entry, Instant until, Level level, Rules rules, Attempt attempt) {}

    static String nameOf(Level level) {
        return level.name().toLowerCase(Locale.ROOT);
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void playRound() {
        Instant end = Instant.now().plus(ROUND);
        while (Instant.now().isBefore(end)) {
            Optional<Claim> claim = claim();
            if (claim.isEmpty()) {
                return;
            }
            play(claim.get(), end);
            save(claim.get());
        }
    }

    private static void play(Claim claim, Instant end) {
        RandomGenerator random = new SplittableRandom(new SecureRandom().nextLong());
        Attempt attempt = claim.attempt();
        for (int board : attempt.unfinishedBoards()) {
            boolean finished = false;
            while (!finished) {
                Cell cell = claim.level().aim(claim.rules(), attempt.reports(board), random, new SearchBudget());
                finished = attempt.fire(List.of(new Aim(board, cell.x(), cell.y())))
                        .get(0)
                        .finished();
                if (Instant.now().isAfter(end)) {
                    return;
                }
            }
        }
    }

    @Transactional
    Optional<Claim> claim() {
        return SkipLocked.first(
                        EntryRow.<EntryRow>find(
                                "level is not null and boardsLeft > 0 and claimedUntil <= current_instant order by claimedUntil"))
                .map(entry -> {
                    ContestRow contest = StoredContests.find(entry.contestId);
                    entry.claimedUntil = contest.readAt.plus(CLAIM);
                    return new Claim(
                            entry.id,
                            entry.claimedUntil,
                            requireNonNull(entry.level),
                            contest.rules().asGameRules(),
                            entry.attempt(contest));
                });
    }

    /** The work is dropped if the claim ran out and another replica has made its own. */
    @Transactional
    void save(Claim claim) {
        EntryRow.<EntryRow>findByIdOptional(claim.entry(), LockModeType.PESSIMISTIC_WRITE)
                .filter(entry -> entry.claimedUntil.equals(claim.until()))
                .ifPresent(entry -> {
                    ContestRow contest = StoredContests.find(entry.contestId);
                    entry.save(claim.attempt(), contest);
                    entry.claimedUntil = contest.readAt;
                });
    }
}
