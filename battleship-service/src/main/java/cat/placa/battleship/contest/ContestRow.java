package cat.placa.battleship.contest;

import static java.util.Objects.requireNonNull;

import cat.placa.access.live.Notifications;
import cat.placa.access.token.Token;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/**
 * A stored contest. Whoever changes its status or its list of entries holds this row's lock, and a change of status
 * then takes every entry's lock too. So a volley needs only its own entry's lock, and entries never wait for each other.
 */
@Entity
@Table(name = "contest")
public class ContestRow extends PanacheEntityBase {
    @Id
    UUID id;

    String name;
    int size;
    List<Integer> fleet;
    boolean touching;
    int fleets;
    int minutes;
    String code;
    byte[] organiserTokenHash;
    byte[] watchTokenHash;

    @Enumerated(EnumType.STRING)
    ContestStatus status;

    Instant createdAt;

    @Nullable
    Instant endsAt;

    /** When the row was read, by the one clock that all replicas share. */
    @Formula("clock_timestamp()")
    Instant readAt;

    static ContestRow create(String name, ContestRules rules, int fleets, int minutes, Token organiser, Token watcher) {
        ContestRow row = new ContestRow();
        row.id = UUID.randomUUID();
        row.name = name;
        row.size = rules.size();
        row.fleet = rules.fleet();
        row.touching = rules.touching();
        row.fleets = fleets;
        row.minutes = minutes;
        row.code = JoinCode.random();
        row.organiserTokenHash = organiser.hash();
        row.watchTokenHash = watcher.hash();
        row.status = ContestStatus.OPEN;
        row.createdAt = Instant.now();
        row.persist();
        return row;
    }

    /** The running contests whose time is up, or in which every entry is done. */
    static List<ContestRow> due() {
        return list("""
                from ContestRow c where status = ?1 and (endsAt <= current_instant
                or not exists (from EntryRow e where e.contestId = c.id and e.level is null and e.boardsLeft > 0))""", ContestStatus.RUNNING);
    }

    ContestRules rules() {
        return new ContestRules(size, List.copyOf(fleet), touching);
    }

    /** The deadline ends a contest at once, though nobody has stored that yet. */
    ContestStatus currentStatus() {
        return endsAt != null && !readAt.isBefore(endsAt) ? ContestStatus.FINISHED : status;
    }

    @Nullable
    Integer secondsLeft() {
        return currentStatus() == ContestStatus.RUNNING
                ? (int) Duration.between(readAt, requireNonNull(endsAt))
                        .plusMillis(999)
                        .toSeconds()
                : null;
    }

    void requireOpen(String otherwise) {
        if (status != ContestStatus.OPEN) {
            throw RuleException.conflict(ErrorCode.CONTEST_STARTED, "The contest has started, so " + otherwise + ".");
        }
    }

    void start() {
        status = ContestStatus.RUNNING;
        endsAt = readAt.plus(Duration.ofMinutes(minutes));
        Notifications.send(id);
    }

    /** Writing to the entries waits for the volleys in flight, so none lands after the end. */
    void finish() {
        status = ContestStatus.FINISHED;
        EntryRow.update("changedAt = ?1 where contestId = ?2", readAt, id);
        Notifications.send(id);
    }

    void finishIfDue() {
        if (status == ContestStatus.RUNNING
                && (currentStatus() == ContestStatus.FINISHED
                        || EntryRow.count("contestId = ?1 and level is null and boardsLeft > 0", id) == 0)) {
            finish();
        }
    }
}
