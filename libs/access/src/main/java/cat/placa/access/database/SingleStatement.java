package cat.placa.access.database;

import io.agroal.api.AgroalDataSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Runs a statement that commits by itself, so that a replica which is cut off at any moment is left holding no lock. */
@ApplicationScoped
@Transactional(Transactional.TxType.NEVER)
public class SingleStatement {
    private static final int TIMEOUT_SECONDS = 5;

    private final AgroalDataSource pool;

    SingleStatement(AgroalDataSource pool) {
        this.pool = pool;
    }

    public void run(String sql, Object... values) {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.setQueryTimeout(TIMEOUT_SECONDS);
            statement.execute();
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }
}
