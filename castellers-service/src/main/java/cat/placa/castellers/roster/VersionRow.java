package cat.placa.castellers.roster;

import cat.placa.access.database.NativeSelect;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.DatabaseClock;
import cat.placa.castellers.colla.RosterChangeRow;
import cat.placa.castellers.colla.RosterChanged;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.SQLRestriction;
import org.hibernate.query.QueryFlushMode;
import org.jspecify.annotations.Nullable;

/** One version of a roster: the people of its base, with the edits made since. One that has expired is not found. */
@Entity
@Table(name = "roster_version")
@SQLRestriction("expired_at is null")
public class VersionRow extends PanacheEntityBase {
    /** A generous estimate of the heap, in bytes, that work on a version takes. An index holds it. */
    private static final String MEMORY = "cast(people as bigint) * (600 + 4 * positions_at_most)";

    @Embeddable
    public record Key(UUID collaId, int number) {}

    public enum Cause {
        UPLOAD,
        EDIT,
        RESTORE,
        ERASURE
    }

    @EmbeddedId
    Key id;

    /** The number of the version, stored whole, whose rows this one shares. */
    int base;

    @Enumerated(EnumType.STRING)
    Cause cause;

    Instant createdAt;
    int people;

    /** An upper bound on the distinct positions. */
    int positionsAtMost;

    /** Of an upload or a restore. Rosters that have the same are probably alike. */
    @Nullable
    Integer fingerprint;

    /** When retention took it. It is deleted a little later, with the people that only it had. */
    @Nullable
    Instant expiredAt;

    static Optional<VersionRow> of(CollaRow colla, int number) {
        return number < 1 ? Optional.empty() : findByIdOptional(new Key(colla.id, number));
    }

    /**
     * For other features' SQL: the heap that work on a colla's current roster takes, or null. It looks up one key, since
     * PostgreSQL may plan a join as a walk through all the colla's versions.
     */
    public static String memoryOfCurrent(String collaColumn) {
        return "(select %s from roster_version where colla_id = %2$s and number = (select version from colla where id = %2$s))"
                .formatted(MEMORY, collaColumn);
    }

    static long memoryOfLargest(UUID colla) {
        return NativeSelect.of(
                        "bytes",
                        Long.class,
                        "select coalesce(max(" + MEMORY + "), 0) as bytes from roster_version where colla_id = ?1")
                .setParameter(1, colla)
                .getSingleResult();
    }

    /** The base of the latest stored version with this fingerprint. */
    static Optional<Integer> baseLike(UUID colla, int fingerprint) {
        return NativeSelect.of(
                        "base",
                        Integer.class,
                        "select base from roster_version where colla_id = ?1 and fingerprint = ?2 order by number desc limit 1")
                // A flush would break up the batch of the uploads that share this transaction.
                .setQueryFlushMode(QueryFlushMode.NO_FLUSH)
                .setParameter(1, colla)
                .setParameter(2, fingerprint)
                .uniqueResultOptional();
    }

    /** A version that starts from nobody. The caller fills it in, persists it and calls {@link #announce}. */
    static VersionRow start(CollaRow colla, Cause cause, Instant askedAt) {
        VersionRow row = new VersionRow();
        row.id = new Key(colla.id, colla.nextVersion(askedAt));
        row.base = row.id.number();
        row.cause = cause;
        row.createdAt = askedAt;
        return row;
    }

    /** A version that starts from the current one. */
    static VersionRow follow(CollaRow colla, Cause cause) {
        Optional<VersionRow> current = of(colla, colla.version);
        VersionRow row = start(colla, cause, DatabaseClock.now());
        row.persist();
        row.announce();
        current.ifPresent(previous -> {
            row.base = previous.base;
            row.people = previous.people;
            row.positionsAtMost = previous.positionsAtMost;
        });
        return row;
    }

    void announce() {
        RosterChangeRow.add(
                id.collaId(),
                id.number(),
                switch (cause) {
                    case UPLOAD -> RosterChanged.Cause.UPLOAD;
                    case EDIT -> RosterChanged.Cause.EDIT;
                    case RESTORE -> RosterChanged.Cause.RESTORE;
                    case ERASURE -> RosterChanged.Cause.ERASURE;
                });
    }

    Change change() {
        return new Change(id.number(), people);
    }
}
