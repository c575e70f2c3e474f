package cat.placa.battleship.live;

import cat.placa.battleship.play.EventRow;
import cat.placa.http.Parameters;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Listens, on a connection of its own, for the notifications that any replica sends when a game has new events. */
@Singleton
class NotificationListener {
    private static final Logger LOG = Logger.getLogger(NotificationListener.class);
    private static final int QUIET_MILLIS = 5000;
    private static final int PROBE_SECONDS = 3;

    private final EventStreams streams;
    private final String url;
    private final Properties login = new Properties();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private boolean failing;

    NotificationListener(
            EventStreams streams,
            @ConfigProperty(name = "quarkus.datasource.jdbc.url") String url,
            @ConfigProperty(name = "quarkus.datasource.username") Optional<String> user,
            @ConfigProperty(name = "quarkus.datasource.password") Optional<String> password) {
        this.streams = streams;
        this.url = url;
        user.ifPresent(name -> login.setProperty("user", name));
        password.ifPresent(secret -> login.setProperty("password", secret));
        login.setProperty("ApplicationName", "battleship listener");
        login.setProperty("socketTimeout", String.valueOf(PROBE_SECONDS));
    }

    void start(@Observes StartupEvent startup) {
        var unused = thread.scheduleWithFixedDelay(this::listen, 0, 500, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        thread.shutdownNow();
    }

    private void listen() {
        try (Connection connection = DriverManager.getConnection(url, login);
                Statement sql = connection.createStatement()) {
            sql.execute("listen " + EventRow.CHANNEL);
            failing = false;
            // Whatever was announced while nobody listened is lost, but it is in the logs.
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
