package cat.placa.castellers.upload.tracing;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where each upload's trace goes on from. It is in the database because any replica may take the next step, at any time. */
@ApplicationScoped
public class StoredTraces {
    /** In the transaction that stores the upload. */
    public static void save(UUID upload, @Nullable String traceparent) {
        if (traceparent != null) {
            Panache.getEntityManager()
                    .createNativeQuery("update upload set traceparent = ?2 where id = ?1")
                    .setParameter(1, upload)
                    .setParameter(2, traceparent)
                    .executeUpdate();
        }
    }

    @Transactional
    Map<UUID, String> load(List<UUID> uploads) {
        return Panache.getSession()
                .createNativeQuery(
                        "select id, traceparent from upload where id = any(?1) and traceparent is not null",
                        Object[].class)
                .setParameter(1, uploads.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> (String) row[1]));
    }
}
