package cat.placa.access.idempotency;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.AccessSettings;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.http.problem.Refusal;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Arrays;

/** The responses to writes that came with an idempotency key. An id is the hash of the token, the route and the key. */
@ApplicationScoped
class StoredResponses {
    private final EntityManager database;
    private final Duration retention;
    private final Sweeper sweeper;

    StoredResponses(EntityManager database, AccessSettings settings, Sweeper sweeper) {
        this.database = database;
        this.retention = settings.idempotencyRetention();
        this.sweeper = sweeper;
    }

    /** Whether this transaction is the first with that id. A concurrent repeat waits here until the first one ends. */
    boolean claim(String id, byte[] requestHash) {
        return database.createNativeQuery("""
                        insert into stored_answer (id, request_hash, sealed_body, expires_at)
                        values (?1, ?2, '', now() + make_interval(secs => ?3))
                        on conflict (id) do update set request_hash = excluded.request_hash, expires_at = excluded.expires_at
                        where stored_answer.expires_at < now()""")
                        .setParameter(1, id)
                        .setParameter(2, requestHash)
                        .setParameter(3, retention.toSeconds())
                        .executeUpdate()
                == 1;
    }

    @Transactional
    boolean has(String id) {
        return !database.createNativeQuery("select 1 from stored_answer where id = ?1")
                .setParameter(1, id)
                .getResultList()
                .isEmpty();
    }

    void fill(String id, byte[] encryptedBody) {
        database.createNativeQuery("update stored_answer set sealed_body = ?2 where id = ?1")
                .setParameter(1, id)
                .setParameter(2, encryptedBody)
                .executeUpdate();
    }

    /** The encrypted response to the request that claimed this id, which must have had the same body. */
    byte[] first(String id, byte[] requestHash) {
        Object[] row = (Object[])
                database.createNativeQuery("select request_hash, sealed_body from stored_answer where id = ?1")
                        .setParameter(1, id)
                        .getSingleResult();
        if (!Arrays.equals((byte[]) row[0], requestHash)) {
            throw new Refusal(
                    Refusal.Reason.KEY_REUSED,
                    AccessErrorCode.IDEMPOTENCY_KEY_REUSED,
                    "This 'Idempotency-Key' was used for another body. Use a new key for each new request.");
        }
        return (byte[]) row[1];
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void deleteExpired() {
        sweeper.delete("stored_answer", 10_000, "expires_at < now()");
    }
}
