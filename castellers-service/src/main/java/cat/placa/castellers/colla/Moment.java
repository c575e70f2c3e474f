package cat.placa.castellers.colla;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.Embeddable;
import java.time.Instant;
import java.util.UUID;

/** When a change was asked for. Replicas of schema V1 break ties by the id. */
@Embeddable
public record Moment(Instant changedAt, UUID changeId) {
    /** By the database's clock, which all replicas share. */
    public static Instant now() {
        return (Instant) Panache.getEntityManager()
                .createNativeQuery("select clock_timestamp()", Instant.class)
                .getSingleResult();
    }

    static Moment next() {
        return new Moment(now(), UUID.randomUUID());
    }
}
