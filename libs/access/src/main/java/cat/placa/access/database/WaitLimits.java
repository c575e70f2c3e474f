package cat.placa.access.database;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jboss.logging.Logger;
import org.postgresql.core.BaseConnection;

/**
 * Has PostgreSQL itself end each transaction's waits, since it does not notice a client that is frozen or has given up.
 * The limits are set for the transaction and not for the session, which a pooler does not keep.
 */
@Singleton
class WaitLimits implements AgroalPoolInterceptor {
    private static final Logger LOG = Logger.getLogger(WaitLimits.class);

    /** The statement's limit is just below the driver's {@code socketTimeout}, which then means a lost connection. */
    private static final String LIMIT = """
        select cast(current_setting('transaction_read_only') as boolean),
            set_config('lock_timeout', '10s', true),
            set_config('statement_timeout', '14s', true),
            set_config('idle_in_transaction_session_timeout', '30s', true)""";

    /** The pool is made after its interceptors. */
    private final Provider<AgroalDataSource> pool;

    WaitLimits(Provider<AgroalDataSource> pool) {
        this.pool = pool;
    }

    @Override
    public void onConnectionAcquire(Connection connection) {
        try {
            if (!connection.getAutoCommit()) {
                limit(connection);
            }
        } catch (SQLException lost) {
            // The caller's first statement fails too. The other connections lead to the same place.
            LOG.debug("The pool's connections are replaced", lost);
            pool.get().flush(AgroalDataSource.FlushMode.GRACEFUL);
        }
    }

    private static void limit(Connection connection) throws SQLException {
        try (PreparedStatement limit = connection.prepareStatement(LIMIT);
                ResultSet readOnly = limit.executeQuery()) {
            if (readOnly.next() && readOnly.getBoolean(1)) {
                // After a switchover its data is stale, so it must not even be read.
                connection.unwrap(BaseConnection.class).close();
                throw new SQLException("The server is no longer the primary");
            }
        }
    }
}
