package cat.placa.castellers.http;

import io.quarkiverse.resteasy.problem.HttpProblem;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.hibernate.exception.JDBCConnectionException;
import org.jspecify.annotations.Nullable;

/** Tells a database that is away or overloaded, which is worth waiting for, from a mistake of ours. */
public final class DatabaseOutage {
    /** SQLSTATE prefixes: connection lost, retry the transaction, out of resources, shutting down, I/O, read-only, locked. */
    private static final List<String> PASSING_STATES = List.of("08", "40", "53", "57", "58", "25006", "25P03", "55P03");

    private DatabaseOutage() {}

    public static boolean explains(@Nullable Throwable failure) {
        if (failure == null) {
            return false;
        }
        if (failure instanceof SQLException sql) {
            // The pool's own failures, such as having no connection to give, carry no state.
            return sql.getSQLState() == null || PASSING_STATES.stream().anyMatch(sql.getSQLState()::startsWith);
        }
        return failure instanceof JDBCConnectionException
                || explains(failure.getCause())
                || Arrays.stream(failure.getSuppressed()).anyMatch(DatabaseOutage::explains);
    }

    /** For work that comes round again anyway. */
    public static void skipDuring(Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException e) {
            if (!explains(e)) {
                throw e;
            }
        }
    }

    static HttpProblem problem() {
        return Problems.of(
                503,
                "database-unavailable",
                "The database does not answer. Try again; repeat a write with the same Idempotency-Key.");
    }
}
