package cat.placa.castellers.upload;

import cat.placa.castellers.roster.VersionRow;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** What is known of a queued upload without loading its file. It is set against its colla's roster, which takes memory too. */
record QueuedUpload(UUID id, UUID colla, int bytes, boolean zipped, int attempts, long memoryOfRoster) {
    /** Generous figures for the heap that a file takes while it is read and stored, for each of its bytes. */
    private static final long MEMORY_PER_BYTE = 50;

    private static final long MEMORY_PER_ZIPPED_BYTE = 400;

    long memory() {
        return memoryOfRoster + bytes * (zipped ? MEMORY_PER_ZIPPED_BYTE : MEMORY_PER_BYTE);
    }

    static List<UUID> idsOf(List<QueuedUpload> uploads) {
        return uploads.stream().map(QueuedUpload::id).toList();
    }

    /** The first {@code most} of each of these colles, in the order in which they must be applied. None waits for one that is only in the bucket. */
    static Map<UUID, List<QueuedUpload>> firstOf(Collection<UUID> colles, int most) {
        // A plan that was kept from when the queue was empty would read all of it for each upload. So might a plain
        // join, which 'limit 1' rules out.
        Panache.getSession()
                .createNativeMutationQuery("set local plan_cache_mode = force_custom_plan")
                .executeUpdate();
        return Panache.getSession()
                .createNativeQuery("""
                        select u.id, u.colla_id, u.bytes, u.zipped, u.attempts, coalesce(%s, 0)
                        from unnest(?1) colla, lateral (
                            select * from upload, lateral (
                                select length(content) as bytes, substring(content for 2) = 'PK' as zipped, attempts
                                from queued_file where upload_id = id and fetch_at is null limit 1) file
                            where colla_id = colla and status = 'QUEUED'
                            order by uploaded_at, arrival limit ?2) u
                        order by u.uploaded_at, u.arrival""".formatted(VersionRow.memoryOfCurrent("u.colla_id")), QueuedUpload.class)
                .setParameter(1, colles.toArray(UUID[]::new))
                .setParameter(2, most)
                .list()
                .stream()
                .collect(Collectors.groupingBy(QueuedUpload::colla));
    }
}
