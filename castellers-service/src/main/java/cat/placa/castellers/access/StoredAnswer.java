package cat.placa.castellers.access;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** The answer to a write that came with an idempotency key. */
@Entity
@Table(name = "stored_answer")
public class StoredAnswer extends PanacheEntityBase {
    /** The hash of the credential, the method, the path and the key. */
    @Id
    String id;

    byte[] requestHash;
    byte[] sealedBody;
    Instant expiresAt;

    /** Whether this transaction is the first with that id. A concurrent repeat waits here until the first one ends. */
    static boolean claim(String id, byte[] requestHash, Duration retention) {
        return getEntityManager()
                        .createNativeQuery("""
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

    /** Ties the answer to its colla, so that they are deleted together. The answer to that deletion has none. */
    static void fill(String id, byte[] sealedBody, UUID colla) {
        getEntityManager().flush();
        getEntityManager()
                .createNativeQuery(
                        "update stored_answer set sealed_body = ?2, colla_id = (select id from colla where id = ?3) where id = ?1")
                .setParameter(1, id)
                .setParameter(2, sealedBody)
                .setParameter(3, colla)
                .executeUpdate();
    }

    static void deleteExpired() {
        delete("expiresAt < current_timestamp");
    }
}
