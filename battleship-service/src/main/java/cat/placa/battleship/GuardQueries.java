package cat.placa.battleship;

import cat.placa.http.problem.Refusal;
import io.agroal.api.AgroalDataSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Runs the one select that a guard needs. Every shot pays for it, so it saves the two round trips of a transaction. */
@ApplicationScoped
public class GuardQueries {
    private static final int TIMEOUT_SECONDS = 5;

    /** Finds in the selected rows what the token opens, or throws a {@link Refusal}. */
    @FunctionalInterface
    public interface Check<T> {
        T apply(ResultSet rows) throws SQLException;
    }

    private final AgroalDataSource pool;

    GuardQueries(AgroalDataSource pool) {
        this.pool = pool;
    }

    public <T> T run(String sql, List<Object> values, Check<T> check) {
        try {
            return select(sql, values, check);
        } catch (Refusal unconfirmed) {
            return confirm(sql, values, check);
        }
    }

    /** After a switchover the former primary lacks the newest tokens, and only a transaction notices that it is stale. */
    @Transactional
    <T> T confirm(String sql, List<Object> values, Check<T> check) {
        return select(sql, values, check);
    }

    private <T> T select(String sql, List<Object> values, Check<T> check) {
        try (Connection connection = pool.getConnection();
                PreparedStatement select = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.size(); i++) {
                select.setObject(i + 1, values.get(i));
            }
            select.setQueryTimeout(TIMEOUT_SECONDS);
            try (ResultSet rows = select.executeQuery()) {
                return check.apply(rows);
            }
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }
}
