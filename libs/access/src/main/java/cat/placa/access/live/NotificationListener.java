package cat.placa.access.live;

import cat.placa.access.AccessSettings;
import cat.placa.http.Parameters;
import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.supplier.AgroalConnectionFactoryConfigurationSupplier;
import io.agroal.pool.ConnectionFactory;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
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

/** Listens for {@link Notifications} on a connection that is made like the pool's, but is not one of them. */
@Singleton
class NotificationListener {
    private static final Logger LOG = Logger.getLogger(NotificationListener.class);
    private static final String APPLICATION_NAME = "ApplicationName";
    private static final int QUIET_MILLIS = 5000;
    private static final int PROBE_MILLIS = 3000;

    private final EventStreams streams;
    private final ConnectionFactory connections;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private boolean failing;

    NotificationListener(EventStreams streams, AgroalDataSource pool, AccessSettings settings) {
        this.streams = streams;
        var likeThePools = new AgroalConnectionFactoryConfigurationSupplier(
                pool.getConfiguration().connectionPoolConfiguration().connectionFactoryConfiguration());
        settings.listenerJdbcUrl().ifPresent(likeThePools::jdbcUrl);
        this.connections = new ConnectionFactory(likeThePools.get());
    }

    void start(@Observes StartupEvent startup) {
        var unused = thread.scheduleWithFixedDelay(this::listen, 0, 500, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        thread.shutdownNow();
    }

    private void listen() {
        try (Connection connection = connections.createConnection().getConnection();
                Statement sql = connection.createStatement()) {
            connection.setNetworkTimeout(Runnable::run, PROBE_MILLIS);
            connection.setClientInfo(APPLICATION_NAME, connection.getClientInfo(APPLICATION_NAME) + " listener");
            sql.execute("listen " + Notifications.CHANNEL);
            failing = false;
            // Whatever was announced while nobody listened is lost, but it is in the tables.
            streams.catchUpAll();
            while (!thread.isShutdown()) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
                if (heard == null || heard.length == 0) {
                    // Silence may also mean that the connection is dead, which only a query shows.
                    sql.execute("select 1");
                } else {
                    Stream.of(heard)
                            .flatMap(notification -> Parameters.uuid(notification.getParameter()).stream())
                            .forEach(streams::catchUp);
                }
            }
        } catch (SQLException e) {
            if (!failing && !thread.isShutdown()) {
                LOG.warnf("Live events wait for the database: %s", e.getMessage());
            }
            failing = true;
        }
    }
}
