package cat.placa.battleship.contest;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.contest.rules.Attempt;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What anyone with a token of a contest can read of its play. */
@ApplicationScoped
@Transactional
public class Results {
    public record ReplayedBoard(
            int board,

            @Schema(description = "The fleet's number, from 1, which is the same for every entry")
            int fleet,

            @Schema(description = "As they were turned for this entry")
            List<Ship> ships,

            @Schema(description = "Without the faults") List<Report> shots,
            int faults,
            int score) {}

    public record Replay(
            @Schema(description = "In the order of their fleets")
            List<ReplayedBoard> boards) {}

    /** The standings as the organiser sees them, and when they were read. */
    record Table(Standings standings, Instant readAt) {}

    /** {@code viewer} is an entry, or null for the organiser and for a watcher. */
    Standings standings(UUID id, @Nullable UUID viewer) {
        return upToDateTable(id).standings().seenBy(viewer);
    }

    Table upToDateTable(UUID id) {
        return tableOf(StoredContests.findUpToDate(id));
    }

    /** It never waits for a lock, since a few threads read for all the streams. */
    Table table(UUID id) {
        return tableOf(StoredContests.find(id));
    }

    Replay replay(UUID id, UUID entry) {
        ContestRow contest = StoredContests.findUpToDate(id);
        if (contest.status != ContestStatus.FINISHED) {
            throw Refusal.conflict(ErrorCode.NOT_FINISHED, "The fleets are secret until the contest has finished.");
        }
        Attempt attempt = EntryRow.<EntryRow>find("id = ?1 and contestId = ?2", entry, id)
                .singleResultOptional()
                .orElseThrow(Entries::notFound)
                .attempt(contest);
        List<Integer> scores = attempt.tally().scores(contest.size).byFleet();
        return new Replay(attempt.deal()
                .boards()
                .mapToObj(board -> {
                    int fleet = attempt.deal().fleetOf(board);
                    List<Report> shots = attempt.reports(board);
                    return new ReplayedBoard(
                            board,
                            fleet + 1,
                            attempt.ships(board),
                            shots,
                            attempt.shotCount(board) - shots.size(),
                            scores.get(fleet));
                })
                .sorted(Comparator.comparingInt(ReplayedBoard::fleet))
                .toList());
    }

    private static Table tableOf(ContestRow contest) {
        return new Table(Standings.of(contest, EntryRow.summaries(contest.id)), contest.readAt);
    }
}
