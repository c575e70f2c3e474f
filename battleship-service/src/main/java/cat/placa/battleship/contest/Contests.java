package cat.placa.battleship.contest;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.database.SkipLocked;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Token;
import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.game.rules.Names;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A contest's life, as its organiser leads it: open, running, finished. */
@ApplicationScoped
@Transactional
public class Contests {
    private static final int USUAL_FLEETS = 200;
    private static final int USUAL_MINUTES = 10;

    public record NewContest(
            String name,
            ContestRules.@Nullable Chosen rules,
            @Schema(defaultValue = "200") @Nullable Integer fleets,

            @Schema(description = "From the start to the deadline", defaultValue = "10") @Nullable
            Integer minutes) {}

    public record CreatedContest(
            UUID id,
            @Schema(description = "The organiser's") String token,

            @Schema(description = "For entries to join with")
            String code,

            @Schema(description = "Reads the standings and the replays")
            String watchToken) {}

    private final ContestSettings settings;
    private final RateLimits rateLimits;
    private final FleetDrawer drawer;

    Contests(ContestSettings settings, RateLimits rateLimits, FleetDrawer drawer) {
        this.settings = settings;
        this.rateLimits = rateLimits;
        this.drawer = drawer;
    }

    /** Drawing can take seconds, so it holds no connection, and counts even if it is given up. */
    @Transactional(Transactional.TxType.NEVER)
    CreatedContest create(NewContest request) {
        String name = Names.name(request.name(), settings.maxNameLength());
        ContestRules rules =
                requireNonNullElse(request.rules(), ContestRules.Chosen.CLASSIC).resolve();
        int maxFleets = Math.min(settings.maxFleets(), settings.maxCells() / (rules.size() * rules.size()));
        int fleets = upTo(maxFleets, "fleets", request.fleets(), USUAL_FLEETS);
        int minutes = upTo(settings.maxMinutes(), "minutes", request.minutes(), USUAL_MINUTES);
        rateLimits.count("contests", settings.createdPerMinute());
        return store(name, rules, fleets, minutes, drawer.forContest(rules, fleets));
    }

    CreatedContest store(String name, ContestRules rules, int fleets, int minutes, String drawn) {
        Token organiser = Token.random();
        Token watcher = Token.random();
        ContestRow contest = ContestRow.create(name, rules, fleets, minutes, organiser, watcher);
        FleetsRow.create(contest.id, drawn);
        return new CreatedContest(contest.id, organiser.secret(), contest.code, watcher.secret());
    }

    ContestView read(UUID id) {
        return ContestView.of(StoredContests.findUpToDate(id));
    }

    /** It only deals. The references play later, in {@link References}. */
    @Idempotent
    ContestView start(UUID id) {
        ContestRow contest = StoredContests.lock(id);
        contest.requireOpen("it cannot start again");
        List<EntryRow> entries = EntryRow.<EntryRow>find("contestId", id)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        if (entries.isEmpty()) {
            throw Refusal.conflict(
                    ErrorCode.NO_ENTRIES, "Nobody has joined yet, and nobody can once the contest has started.");
        }
        entries.forEach(entry -> entry.deal(contest, null));
        for (Level level : Level.values()) {
            EntryRow.create(contest, References.nameOf(level), null, level).deal(contest, null);
        }
        contest.start();
        return ContestView.of(contest);
    }

    /** Finishing twice is no mistake, since the contest may have finished by itself a moment before. */
    @Idempotent
    ContestView finish(UUID id) {
        ContestRow contest = StoredContests.lock(id);
        if (contest.status == ContestStatus.OPEN) {
            throw Refusal.conflict(ErrorCode.NOT_STARTED, "The contest has not started, so it cannot finish.");
        }
        contest.finish();
        return ContestView.of(contest);
    }

    void finishIfDue(UUID id) {
        SkipLocked.first(ContestRow.<ContestRow>find("id", id)).ifPresent(ContestRow::finishIfDue);
    }

    private static int upTo(int most, String field, @Nullable Integer given, int usual) {
        int value = requireNonNullElse(given, Math.min(usual, most));
        if (value < 1 || value > most) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_FIELD,
                    "'%s' is %d, but must be from 1 to %d in this contest.".formatted(field, value, most));
        }
        return value;
    }
}
