package cat.placa.castellers.upload;

import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.roster.rules.FileProblem;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.Query;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The queued uploads whose files are only in the bucket. It waits for no lock: a row that is locked comes round again. */
@ApplicationScoped
@Transactional
public class FetchQueue {
    public record Entry(UUID upload, UUID colla, String key, String eTag, long size) {}

    private final Outcomes outcomes;
    private final long maxFileBytes;
    private final long maxQueuedBytes;

    FetchQueue(Outcomes outcomes, Settings settings) {
        this.outcomes = outcomes;
        this.maxFileBytes = settings.maxFileSize().asLongValue();
        this.maxQueuedBytes = settings.maxQueuedSize().asLongValue();
    }

    /**
     * Takes the entries that have been due the longest, as many as fit in the memory of one file. A colla whose queue is
     * full waits. The claim runs out by itself, in case this replica dies.
     */
    public List<Entry> claim(int most) {
        // The status lets PostgreSQL use the queue's index. Without it, it reads every upload that there ever was.
        List<Entry> due = Panache.getSession()
                .createNativeQuery("""
                        select id, colla_id, object_key, object_etag, object_size from queued_file join upload on id = upload_id
                        where status = 'QUEUED' and fetch_at <= now() and colla_id not in (
                            select colla_id from queued_file join upload on id = upload_id
                            where status = 'QUEUED' and fetch_at is null group by colla_id having sum(octet_length(content)) >= ?2)
                        order by fetch_at, uploaded_at, arrival limit ?1
                        for update of queued_file skip locked""", Entry.class)
                .setParameter(1, most)
                .setParameter(2, maxQueuedBytes)
                .list();
        List<Entry> claimed = new ArrayList<>();
        long bytes = 0;
        for (Entry entry : due) {
            bytes += Math.min(entry.size(), maxFileBytes);
            if (bytes > maxFileBytes) {
                break;
            }
            claimed.add(entry);
        }
        update(claimed, "fetch_at = now() + interval '25 seconds'");
        return claimed;
    }

    /** From here on they are uploads like any other. They are stored together, so that they are applied in order. */
    public void store(Map<Entry, byte[]> files) {
        files.forEach((entry, content) -> updating(List.of(entry), "content = ?2, fetch_at = null")
                .setParameter(2, content)
                .executeUpdate());
    }

    /** The pause is a tenth of the time waited, from 1 s to 30 s. */
    public void postpone(List<Entry> entries) {
        update(
                entries,
                "fetch_at = now() + least(interval '30 seconds', interval '1 second' + (now() - queued_at) / 10)");
    }

    /** Makes it due again, so that the next claim has room for it. */
    public void correctSize(Entry entry, long size) {
        updating(List.of(entry), "object_size = ?2, fetch_at = queued_at")
                .setParameter(2, size)
                .executeUpdate();
    }

    /** Whether its colla's roster has changed since. */
    public boolean isOvertaken(Entry entry) {
        return UploadRow.<UploadRow>findByIdOptional(entry.upload())
                .flatMap(upload -> CollaRow.<CollaRow>findByIdOptional(entry.colla())
                        .filter(colla -> colla.hasChangedSince(upload.uploadedAt)))
                .isPresent();
    }

    /** Ends an upload without its file. */
    public void finish(Entry entry, UploadRow.Status outcome, List<FileProblem> problems) {
        CollaRow colla = CollaRows.lockFree(Set.of(entry.colla())).get(entry.colla());
        if (colla == null) {
            postpone(List.of(entry));
            return;
        }
        // Another replica may have fetched it while it was still there.
        UploadRow.<UploadRow>find(
                        "id = ?1 and id in (select uploadId from QueuedFile where fetchAt is not null)", entry.upload())
                .firstResultOptional()
                .ifPresent(upload -> {
                    upload.problems = problems;
                    upload.forgetWordsIfBeforeErasure(colla);
                    outcomes.record(upload, outcome);
                });
    }

    private static void update(List<Entry> entries, String assignments) {
        if (!entries.isEmpty()) {
            updating(entries, assignments).executeUpdate();
        }
    }

    private static Query updating(List<Entry> entries, String assignments) {
        return Panache.getEntityManager()
                .createNativeQuery("""
                        update queued_file set %s where upload_id in (
                            select upload_id from queued_file where upload_id = any(?1) and fetch_at is not null for update skip locked)""".formatted(assignments))
                .setParameter(1, entries.stream().map(Entry::upload).toArray(UUID[]::new));
    }
}
