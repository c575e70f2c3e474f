package cat.placa.castellers.colla;

import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Instant;

/** The one clock that all replicas share. */
public final class DatabaseClock {
    private DatabaseClock() {}

    public static Instant now() {
        return (Instant) Panache.getEntityManager()
                .createNativeQuery("select clock_timestamp()", Instant.class)
                .getSingleResult();
    }
}
