package cat.placa.access.database;

import cat.placa.access.AccessErrorCode;
import cat.placa.http.problem.Refusal;
import cat.placa.http.problem.Translation;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hibernate.exception.JDBCConnectionException;
import org.jspecify.annotations.Nullable;

/** Tells a database that is away or overloaded, which is worth waiting for, from a mistake of ours. */
@Singleton
public final class DatabaseOutage implements Translation {
    private static final String QUERY_CANCELED = "57014";

    /** SQLSTATE prefixes: connection lost, retry the transaction, out of resources, shutting down, I/O, read-only, locked. */
    private static final List<String> TEMPORARY_STATES =
            List.of("08", "40", "53", "57", "58", "25006", "25P03", "55P03");

    public static boolean explains(@Nullable Throwable failure) {
        if (failure == null) {
            return false;
        }
        if (failure instanceof SQLException sql) {
            // The pool's own failures, such as having no connection to give, carry no state.
            return sql.getSQLState() == null || TEMPORARY_STATES.stream().anyMatch(sql.getSQLState()::startsWith);
        }
        return failure instanceof JDBCConnectionException
                || explains(failure.getCause())
                || Arrays.stream(failure.getSuppressed()).anyMatch(DatabaseOutage::explains);
    }

    /** Whether the server ended a statement for taking too long. A wait for a lock ends sooner, and is not this. */
    public static boolean isTimeout(@Nullable Throwable failure) {
        return (failure instanceof SQLException sql && QUERY_CANCELED.equals(sql.getSQLState()))
                || (failure != null && isTimeout(failure.getCause()));
    }

    /** For the log. An outage's first line quotes no data. */
    public static String describe(Throwable failure) {
        if (failure instanceof SQLException sql) {
            return "%s (SQLSTATE %s)"
                    .formatted(
                            String.valueOf(sql.getMessage()).lines().findFirst().orElse(""), sql.getSQLState());
        }
        return failure.getCause() == null ? failure.getClass().getName() : describe(failure.getCause());
    }

    @Override
    public Optional<Refusal> refusalFor(Throwable failure) {
        return explains(failure)
                ? Optional.of(new Refusal(
                        Refusal.Reason.UNAVAILABLE,
                        AccessErrorCode.DATABASE_UNAVAILABLE,
                        "The database does not answer. Try again; repeat a write with the same Idempotency-Key."))
                : Optional.empty();
    }
}
