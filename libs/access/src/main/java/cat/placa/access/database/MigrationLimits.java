package cat.placa.access.database;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Set;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jboss.logging.Logger;

/**
 * A migration may work for long, but may not queue for a lock for long, since every query of the running replicas would
 * queue behind it. So it lets a backup, or any other long transaction, end before it begins.
 */
@Singleton
class MigrationLimits extends BaseCallback implements FlywayConfigurationCustomizer {
    private static final Logger LOG = Logger.getLogger(MigrationLimits.class);
    private static final int TIMEOUT_SECONDS = 30 * 60;

    /** Autovacuum gives way by itself, and Flyway's other connection reads the history. */
    private static final String LOCK_HOLDERS = """
        select distinct 'backend ' || pid || ' (transaction ' || virtualtransaction || ')'
        from pg_locks join pg_class on pg_class.oid = relation
        where database = (select oid from pg_database where datname = current_database())
            and relnamespace = (select oid from pg_namespace where nspname = current_schema()) and relkind = 'r'
            and relname <> 'flyway_schema_history' and mode <> 'ShareUpdateExclusiveLock' and pid <> pg_backend_pid()""";

    private int usualNetworkTimeout;

    @Override
    public void customize(FluentConfiguration flyway) {
        // A replica that starts beside the one that migrates tries for Flyway's lock once a second.
        flyway.callbacks(this).lockRetryCount(2 * TIMEOUT_SECONDS);
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE || event == Event.AFTER_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        try {
            if (event == Event.BEFORE_EACH_MIGRATE) {
                begin(context.getConnection());
            } else {
                context.getConnection().setNetworkTimeout(Runnable::run, usualNetworkTimeout);
            }
        } catch (SQLException e) {
            throw new FlywayException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FlywayException(e);
        }
    }

    private void begin(Connection connection) throws SQLException, InterruptedException {
        try (Statement sql = connection.createStatement()) {
            sql.execute("""
        set local lock_timeout = '3s';
        set local statement_timeout = '%ds';
        set local idle_in_transaction_session_timeout = '60s'""".formatted(TIMEOUT_SECONDS));
            awaitLongTransactions(sql);
        }
        usualNetworkTimeout = connection.getNetworkTimeout();
        connection.setNetworkTimeout(Runnable::run, (TIMEOUT_SECONDS + 1) * 1000);
    }

    /** A transaction is long if it is seen twice, a second apart. */
    private static void awaitLongTransactions(Statement sql) throws SQLException, InterruptedException {
        Set<String> earlier = lockHolders(sql);
        for (int second = 0; second < TIMEOUT_SECONDS && !earlier.isEmpty(); second++) {
            Thread.sleep(1000);
            Set<String> holders = lockHolders(sql);
            earlier.retainAll(holders);
            if (earlier.isEmpty()) {
                return;
            }
            if (second % 60 == 0) {
                LOG.warnf("A migration waits for the end of %s", earlier);
            }
            earlier = holders;
        }
    }

    private static Set<String> lockHolders(Statement sql) throws SQLException {
        Set<String> holders = new HashSet<>();
        try (ResultSet rows = sql.executeQuery(LOCK_HOLDERS)) {
            while (rows.next()) {
                holders.add(rows.getString(1));
            }
        }
        return holders;
    }
}
