package cat.placa.access.live;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.config.ConfigProvider;

/** Tells every replica, through PostgreSQL, that something which streams may follow has changed. */
public final class Notifications {
    static final String CHANNEL = ConfigProvider.getConfig().getValue("placa.notification-channel", String.class);

    private Notifications() {}

    /** It goes out if and when the current transaction commits. */
    public static void send(UUID subject) {
        sendAll(Set.of(subject));
    }

    public static void sendAll(Set<UUID> subjects) {
        Panache.getEntityManager()
                .createNativeQuery("select count(pg_notify(?1, subject)) from unnest(?2) subject")
                .setParameter(1, CHANNEL)
                .setParameter(2, subjects.stream().map(UUID::toString).toArray(String[]::new))
                .getSingleResult();
    }
}
