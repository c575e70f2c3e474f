package cat.placa.castellers.colla;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** One version of a roster: the people of its base, with the edits made since. */
@Entity
@Table(name = "roster_version")
public class VersionRow extends PanacheEntityBase {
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

    /** The number of the last version that was stored whole. */
    int base;

    @Enumerated(EnumType.STRING)
    Cause cause;

    Instant createdAt;
    int people;

    /** An upper bound on the distinct positions. Replicas of schema V1 rely on it. */
    int positionsAtMost;

    static Optional<VersionRow> of(CollaRow colla, int number) {
        return number < 1 ? Optional.empty() : findByIdOptional(new Key(colla.id, number));
    }

    /** When each of these colles last erased someone, if it has. */
    public static Map<UUID, Instant> lastErasures(Set<UUID> colles) {
        return VersionRow.<VersionRow>list("id.collaId in ?1 and cause = ?2 order by id.number", colles, Cause.ERASURE)
                .stream()
                .collect(Collectors.toMap(row -> row.id.collaId(), row -> row.createdAt, (earlier, later) -> later));
    }

    /** A version that starts from nobody. */
    static VersionRow start(CollaRow colla, Cause cause, Moment moment) {
        VersionRow row = new VersionRow();
        row.id = new Key(colla.id, colla.nextVersion(moment));
        row.base = row.id.number();
        row.cause = cause;
        row.createdAt = moment.changedAt();
        row.persist();
        return row;
    }

    /** A version that starts from the current one. */
    static VersionRow follow(CollaRow colla, Cause cause) {
        Optional<VersionRow> current = of(colla, colla.version);
        VersionRow row = start(colla, cause, Moment.next());
        current.ifPresent(previous -> {
            row.base = previous.base;
            row.people = previous.people;
            row.positionsAtMost = previous.positionsAtMost;
        });
        return row;
    }

    Change change() {
        return new Change(id.number(), people);
    }
}
