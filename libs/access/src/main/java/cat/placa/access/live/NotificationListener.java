package cat.placa.access.live;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.DatabaseOutage;
import cat.placa.http.parameter.Parameters;
import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.supplier.AgroalConnectionFactoryConfigurationSupplier;
import io.agroal.pool.ConnectionFactory;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Listens for {@link Notifications} on a connection that is made like the pool's, but is not one of them. A connection can
 * answer queries and yet hear nothing, behind a pooler or on a former primary, so only a notification proves it.
 */
@Singleton
class NotificationListener {
    private static final Logger LOG = Logger.getLogger(NotificationListener.class);
    private static final String APPLICATION_NAME = "ApplicationName";

    /** Time for several of the {@link DatabaseProbe}'s notifications. */
    private static final int SILENCE_MILLIS = 10_000;

    private final EventStreams streams;
    private final ConnectionFactory connections;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private volatile boolean hearing;
    private boolean hasWarned;

    NotificationListener(EventStreams streams, AgroalDataSource pool, AccessSettings settings) {
        this.streams = streams;
        var likeThePools = new AgroalConnectionFactoryConfigurationSupplier(
                pool.getConfiguration().connectionPoolConfiguration().connectionFactoryConfiguration());
        settings.listenerJdbcUrl().ifPresent(likeThePools::jdbcUrl);
        this.connections = new ConnectionFactory(likeThePools.get());
    }

    void start(@Observes StartupEvent startup, MeterRegistry metrics) {
        Gauge.builder("placa.listener.hearing", () -> hearing ? 1 : 0).register(metrics);
        var unused = thread.scheduleWithFixedDelay(this::listen, 0, 500, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        thread.shutdownNow();
    }

    @Scheduled(every = "5s")
    void pollWhileDeaf() {
        if (!hearing) {
            streams.catchUpAll();
        }
    }

    private void listen() {
        try (Connection connection = connections.createConnection().getConnection();
                Statement sql = connection.createStatement()) {
            connection.setClientInfo(APPLICATION_NAME, connection.getClientInfo(APPLICATION_NAME) + " listener");
            sql.execute("listen " + Notifications.CHANNEL);
            PGConnection listening = connection.unwrap(PGConnection.class);
            // Behind a pooler, one may come along with a statement's answer, and proves nothing.
            listening.getNotifications();
            // Whatever was announced while nobody listened is lost, but it is in the tables.
            streams.catchUpAll();
            passOnUntilSilence(listening);
            warn("nothing was heard for %d s. Behind a pooler, set the listener's own JDBC URL"
                    .formatted(SILENCE_MILLIS / 1000));
        } catch (SQLException e) {
            warn(DatabaseOutage.describe(e));
        } finally {
            hearing = false;
        }
    }

    private void passOnUntilSilence(PGConnection connection) throws SQLException {
        while (!thread.isShutdown()) {
            PGNotification[] heard = connection.getNotifications(SILENCE_MILLIS);
            if (heard == null || heard.length == 0) {
                return;
            }
            if (hasWarned) {
                LOG.info("Live events are heard again");
            }
            hearing = true;
            hasWarned = false;
            Stream.of(heard)
                    .flatMap(notification -> Parameters.uuid(notification.getParameter()).stream())
                    .forEach(streams::catchUp);
        }
    }

    private void warn(String cause) {
        if (!hasWarned && !thread.isShutdown()) {
            LOG.warnf("Live events are not heard, so streams catch up every 5 s: %s", cause);
        }
        hasWarned = true;
    }
}
