package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.reading.shape.Overrides;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The outbox: the bytes of an upload, kept only until it has an outcome, since real sheets hold phone and ID numbers. */
@Entity
@Table(name = "queued_file")
public class QueuedFile extends PanacheEntityBase {

    @Id
    UUID uploadId;

    byte[] content;
    Instant publishAt;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a file is too large to copy.
    public record Contents(UUID upload, byte[] content, Overrides overrides) {}

    /** Those that are still queued. As values, because an entity would be copied for dirty checking. */
    public static List<Contents> load(List<UUID> uploads) {
        return getEntityManager()
                .createQuery(
                        "select u.id, f.content, u.overrides from QueuedFile f join UploadRow u on u.id = f.uploadId where u.id in ?1",
                        Object[].class)
                .setParameter(1, uploads)
                .getResultList()
                .stream()
                .map(row -> new Contents(
                        (UUID) row[0], (byte[]) row[1], requireNonNullElse((Overrides) row[2], Overrides.NONE)))
                .toList();
    }

    static void countAttempt(List<UUID> uploads) {
        getEntityManager()
                .createNativeQuery("update queued_file set attempts = attempts + 1 where upload_id = any(?1)")
                .setParameter(1, uploads.toArray(UUID[]::new))
                .executeUpdate();
    }

    /** 0 where none is queued. An outside event's own time may be long past, so this counts from when it was stored. */
    public static double secondsOfOldest() {
        return (Double) getEntityManager()
                .createNativeQuery(
                        "select coalesce(date_part('epoch', now() - min(queued_at)), 0) from queued_file", Double.class)
                .getSingleResult();
    }

    /** The oldest uploads whose event has to be published. A file's name stays out of Kafka, where no erasure would reach it. */
    public static List<FileUploaded> due(int most) {
        return UploadRow.<UploadRow>find(
                        "id in (select uploadId from QueuedFile where publishAt <= current_timestamp) order by uploadedAt, arrival")
                .range(0, most - 1)
                .list()
                .stream()
                .map(upload -> new FileUploaded(upload.id, upload.collaId, null, upload.uploadedAt))
                .toList();
    }

    /** The wait doubles each time, up to twenty times the first, so that a backlog is not swollen with repeats. */
    public static void publishAgainLater(List<UUID> uploads, Duration firstWait) {
        getEntityManager()
                .createNativeQuery("""
                        update queued_file
                        set publish_at = now() + make_interval(secs => ?2 * least(20, 2 ^ least(publications, 5))), publications = publications + 1
                        where upload_id in (select upload_id from queued_file where upload_id in (?1) for update skip locked)""")
                .setParameter(1, uploads)
                .setParameter(2, firstWait.toSeconds())
                .executeUpdate();
    }
}
