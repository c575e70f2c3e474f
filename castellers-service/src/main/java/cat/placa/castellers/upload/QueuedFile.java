package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.database.NativeSelect;
import cat.placa.access.database.SingleStatement;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The outbox: the bytes of an upload, kept only until it has an outcome, since real sheets hold phone and ID numbers. */
@Entity
@Table(name = "queued_file")
public class QueuedFile extends PanacheEntityBase {

    @Id
    UUID uploadId;

    /** Null while the file is only in the bucket. */
    byte @Nullable [] content;

    @Nullable
    String objectEtag;

    @Nullable
    Long objectSize;

    /** When any replica may next try to fetch the content. Null once it is here. */
    @Nullable
    Instant fetchAt;

    /** Whether Kafka has its event. */
    boolean published;

    Instant queuedAt;

    /** Counted before the file is read, so that one which kills the process is known after the restart. */
    int attempts;

    /** Set while an attempt is under way. */
    @Nullable
    Instant claimedUntil;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a file is too large to copy.
    public record Contents(UUID upload, byte[] content, Overrides overrides) {}

    /** Those that are still queued, and are not only in the bucket. As values, because an entity would be copied for dirty checking. */
    public static List<Contents> load(List<UUID> uploads) {
        return getEntityManager()
                .createQuery(
                        "select u.id, f.content, u.overrides from QueuedFile f join UploadRow u on u.id = f.uploadId where u.id in ?1 and f.fetchAt is null",
                        Object[].class)
                .setParameter(1, uploads)
                .getResultList()
                .stream()
                .map(row -> new Contents(
                        (UUID) row[0], (byte[]) row[1], requireNonNullElse((Overrides) row[2], Overrides.NONE)))
                .toList();
    }

    public static boolean isAnyUnfetched(UUID colla) {
        return count("fetchAt is not null and uploadId in (select id from UploadRow where collaId = ?1)", colla) > 0;
    }

    /** The colles of which some replica is making an attempt at an upload. */
    static List<UUID> claimedColles() {
        return NativeSelect.of("colla_id", UUID.class, "select colla_id from " + uploadsWhere("claimed_until > now()"))
                .list();
    }

    /** The colles with an upload that was stored longer ago than this. */
    static List<UUID> overdueColles(Duration age) {
        return NativeSelect.of(
                        "colla_id",
                        UUID.class,
                        "select distinct colla_id from "
                                + uploadsWhere("fetch_at is null and queued_at < now() - make_interval(secs => ?1)"))
                .setParameter(1, age.toSeconds())
                .list();
    }

    /** Counts an attempt. The claim runs out by itself, in case this replica dies or hangs. */
    static void claim(List<UUID> uploads) {
        change(
                "update queued_file set attempts = attempts + 1, claimed_until = now() + interval '20 seconds' where upload_id = any(?1)",
                uploads);
    }

    /** After an attempt that failed, and counts. */
    static void release(List<UUID> uploads) {
        change("update queued_file set claimed_until = null where upload_id = any(?1)", uploads);
    }

    /** After an attempt that found its colla locked, which is not the file's fault. A row that is being deleted is not waited for. */
    static void putBack(List<UUID> uploads) {
        change("""
        update queued_file set attempts = attempts - 1, claimed_until = null
        where upload_id in (select upload_id from queued_file where upload_id = any(?1) for update skip locked)""", uploads);
    }

    /** 0 where none is queued. An outside event's own time may be long past, so this counts from when it was stored. */
    public static double secondsOfOldest() {
        return NativeSelect.of(
                        "seconds",
                        Double.class,
                        "select coalesce(date_part('epoch', now() - min(queued_at)), 0) as seconds from queued_file")
                .getSingleResult();
    }

    /** The oldest uploads whose event has to be published. A file's name stays out of Kafka, where no erasure would reach it. */
    public static List<FileUploaded> due(int most) {
        return Panache.getSession()
                .createNativeQuery(
                        "select * from " + uploadsWhere("not published") + " order by uploaded_at, arrival limit ?1",
                        UploadRow.class)
                .setParameter(1, most)
                .list()
                .stream()
                .map(upload -> new FileUploaded(upload.id, upload.collaId, null, upload.uploadedAt))
                .toList();
    }

    public static void markPublished(List<UUID> uploads, SingleStatement database) {
        database.run("""
        update queued_file set published = true
        where upload_id in (select upload_id from queued_file where upload_id = any(?) for update skip locked)""", (Object) uploads.toArray(UUID[]::new));
    }

    /** Not a join: a queue's statistics are always out of date, and PostgreSQL would read every upload that there ever was. */
    private static String uploadsWhere(String ofFile) {
        return "upload where id = any(array(select upload_id from queued_file where " + ofFile + "))";
    }

    private static void change(String statement, List<UUID> uploads) {
        if (!uploads.isEmpty()) {
            getEntityManager()
                    .createNativeQuery(statement)
                    .setParameter(1, uploads.toArray(UUID[]::new))
                    .executeUpdate();
        }
    }
}
