package cat.placa.battleship.contest;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.live.Notifications;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Sha256;
import cat.placa.access.token.Token;
import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.game.rules.Names;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Who takes part in a contest. */
@ApplicationScoped
@Transactional
public class Entries {
    public record ContestCode(String code) {}

    public record FoundContest(UUID id) {}

    public record NewEntry(String code, String name) {}

    public record CreatedEntry(UUID id, String name, String token) {}

    private final ContestSettings settings;
    private final RateLimits rateLimits;

    Entries(ContestSettings settings, RateLimits rateLimits) {
        this.settings = settings;
        this.rateLimits = rateLimits;
    }

    FoundContest lookUp(ContestCode typed) {
        return ContestRow.<ContestRow>find("code", JoinCode.asTyped(typed.code()))
                .singleResultOptional()
                .map(contest -> new FoundContest(contest.id))
                .orElseThrow(JoinCode::wrong);
    }

    /** Nobody joins late, or they could first learn the fleets through another entry. */
    @Idempotent(returnsToken = true)
    CreatedEntry join(UUID id, @Idempotent.Credential Token code, @Idempotent.Body NewEntry request) {
        ContestRow contest = StoredContests.lock(id);
        if (!code.matches(Sha256.of(contest.code))) {
            throw JoinCode.wrong();
        }
        contest.requireOpen("it takes no more entries");
        String name = Names.name(request.name(), settings.maxNameLength());
        List<EntryRow.Summary> entries = EntryRow.summaries(id);
        if (entries.size() >= settings.maxEntries()) {
            throw Refusal.conflict(
                    ErrorCode.CONTEST_FULL,
                    "The contest has %d entries, which is the limit.".formatted(entries.size()));
        }
        if (Stream.concat(
                        entries.stream().map(EntryRow.Summary::name),
                        Stream.of(Level.values()).map(References::nameOf))
                .anyMatch(taken -> Names.lookAlike(name, taken))) {
            throw Refusal.conflict(
                    ErrorCode.NAME_TAKEN, "The name '%s' is taken in this contest. Choose another.".formatted(name));
        }
        rateLimits.count("entries", settings.entriesPerMinute());
        Token token = Token.random();
        EntryRow entry = EntryRow.create(contest, name, token.hash(), null);
        Notifications.send(id);
        return new CreatedEntry(entry.id, name, token.secret());
    }

    @Idempotent
    void remove(UUID id, UUID entry) {
        ContestRow contest = StoredContests.lock(id);
        if (EntryRow.delete("id = ?1 and contestId = ?2 and level is null", entry, id) == 0) {
            throw notFound();
        }
        contest.finishIfDue();
        Notifications.send(id);
    }

    static Refusal notFound() {
        return Refusal.notFound(ErrorCode.ENTRY_NOT_FOUND, "This contest has no entry with this id.");
    }
}
