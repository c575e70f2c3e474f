package cat.placa.castellers.http;

import java.sql.SQLException;

/** A failure that is safe to log. Messages can quote a roster, so it keeps only the types and the stack traces. */
public final class Nameless extends Exception {
    private Nameless(Throwable failure) {
        super(describe(failure), failure.getCause() == null ? null : new Nameless(failure.getCause()));
        setStackTrace(failure.getStackTrace());
    }

    public static Nameless copyOf(Throwable failure) {
        return new Nameless(failure);
    }

    private static String describe(Throwable failure) {
        return failure.getClass().getName()
                + (failure instanceof SQLException sql ? ", SQLSTATE " + sql.getSQLState() : "");
    }
}
