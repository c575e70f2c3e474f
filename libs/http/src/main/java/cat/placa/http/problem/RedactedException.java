package cat.placa.http.problem;

import java.sql.SQLException;

/** A copy of a failure that is safe to log. Messages can quote users' data, so it keeps only the types and the stack traces. */
public final class RedactedException extends Exception {
    public RedactedException(Throwable failure) {
        super(describe(failure), failure.getCause() == null ? null : new RedactedException(failure.getCause()));
        setStackTrace(failure.getStackTrace());
    }

    private static String describe(Throwable failure) {
        return failure.getClass().getName()
                + (failure instanceof SQLException sql ? ", SQLSTATE " + sql.getSQLState() : "");
    }
}
