package cat.placa.battleship.contest;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Token;
import cat.placa.http.problem.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds a contest, and decides what a token opens in it. Each method needs a transaction. */
final class Gate {
    /** Anyone with a token of the contest. {@code entry} is null for the organiser and for a watcher. */
    record Viewer(ContestRow contest, @Nullable UUID entry) {}

    /** An entry whose row is locked, and its contest as it is under that lock. */
    record Entrant(ContestRow contest, EntryRow entry) {}

    private Gate() {}

    static ContestRow find(UUID id, LockModeType lock) {
        return ContestRow.<ContestRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.CONTEST_NOT_FOUND, "There is no contest with this id."));
    }

    /** A contest past its deadline is finished first, so that what the viewer then reads is final. */
    static Viewer viewer(UUID id, Token token) {
        ContestRow contest = find(id, LockModeType.NONE);
        Viewer viewer = identify(contest, token);
        if (contest.currentStatus() != contest.status) {
            Panache.getEntityManager().refresh(contest, LockModeType.PESSIMISTIC_WRITE);
            contest.finishIfDue();
        }
        return viewer;
    }

    /** Locks the contest. */
    static ContestRow organiser(UUID id, Token token) {
        ContestRow contest = find(id, LockModeType.PESSIMISTIC_WRITE);
        if (!token.matches(contest.organiserTokenHash)) {
            throw refusal(contest, token, "the organiser's");
        }
        return contest;
    }

    static Entrant entrant(UUID id, Token token) {
        Optional<EntryRow> entry = EntryRow.<EntryRow>find("contestId = ?1 and tokenHash = ?2", id, token.hash())
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .singleResultOptional();
        ContestRow contest = find(id, LockModeType.NONE);
        return new Entrant(contest, entry.orElseThrow(() -> refusal(contest, token, "an entry's")));
    }

    /** For what an entry does before it takes its lock. */
    static Viewer entrantWithoutLock(UUID id, Token token) {
        Viewer viewer = identify(find(id, LockModeType.NONE), token);
        if (viewer.entry() == null) {
            throw refusal(viewer.contest(), token, "an entry's");
        }
        return viewer;
    }

    static void requireOpen(ContestRow contest, String otherwise) {
        if (contest.status != ContestStatus.OPEN) {
            throw Refusal.conflict(ErrorCode.CONTEST_STARTED, "The contest has started, so " + otherwise + ".");
        }
    }

    static Refusal noSuchEntry() {
        return Refusal.notFound(ErrorCode.ENTRY_NOT_FOUND, "This contest has no entry with this id.");
    }

    static Refusal wrongToken() {
        return Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "This is not a token of this contest, or its entry was removed.");
    }

    private static Viewer identify(ContestRow contest, Token token) {
        if (token.matches(contest.organiserTokenHash) || token.matches(contest.watchTokenHash)) {
            return new Viewer(contest, null);
        }
        return new Viewer(contest, EntryRow.idOf(contest.id, token).orElseThrow(Gate::wrongToken));
    }

    /** A stranger is refused as unknown, and anyone else as not allowed. */
    private static Refusal refusal(ContestRow contest, Token token, String whose) {
        identify(contest, token);
        return new Refusal(Refusal.Reason.FORBIDDEN, ErrorCode.LIMITED_TOKEN, "This needs %s token.".formatted(whose));
    }
}
