package cat.placa.battleship.contest;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.UUID;

/** Finds a contest, with the lock that its use needs. Each method needs a transaction. */
final class StoredContests {
    /** An entry whose row is locked, and its contest as it is under that lock. */
    record LockedEntry(ContestRow contest, EntryRow entry) {}

    private StoredContests() {}

    static ContestRow find(UUID id) {
        return ContestRow.<ContestRow>findByIdOptional(id).orElseThrow(StoredContests::notFound);
    }

    /** A contest past its deadline is finished first, so that what is then read of it is final. */
    static ContestRow findUpToDate(UUID id) {
        ContestRow contest = find(id);
        if (contest.currentStatus() != contest.status) {
            Panache.getEntityManager().refresh(contest, LockModeType.PESSIMISTIC_WRITE);
            contest.finishIfDue();
        }
        return contest;
    }

    static ContestRow lock(UUID id) {
        return ContestRow.<ContestRow>findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
                .orElseThrow(StoredContests::notFound);
    }

    /** The entry may have been removed since its token was checked. */
    static LockedEntry lockEntry(UUID id, UUID entry) {
        Optional<EntryRow> locked = EntryRow.findByIdOptional(entry, LockModeType.PESSIMISTIC_WRITE);
        return new LockedEntry(find(id), locked.orElseThrow(ContestGuard::wrongToken));
    }

    static Refusal notFound() {
        return Refusal.notFound(ErrorCode.CONTEST_NOT_FOUND, "There is no contest with this id.");
    }
}
