package cat.placa.access.database;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.hibernate.Timeouts;
import org.hibernate.jpa.SpecHints;

/** For background work that comes round again, so that one row which is stuck does not hold up all the others. */
public final class SkipLocked {
    private SkipLocked() {}

    /** Locks the first of these rows that nobody else has locked. */
    public static <T> Optional<T> first(PanacheQuery<T> rows) {
        return rows.withLock(LockModeType.PESSIMISTIC_WRITE)
                .withHint(SpecHints.HINT_SPEC_LOCK_TIMEOUT, Timeouts.SKIP_LOCKED_MILLI)
                .firstResultOptional();
    }
}
