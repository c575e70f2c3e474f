package cat.placa.devkit.testing;

import cat.placa.devkit.stack.Database;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Looks behind the API, to see what is stored or to make time pass. */
public final class Sql {
    private Sql() {}

    /** Runs a statement on the database of the service under test. */
    public static List<String> run(String statement, Object... values) {
        return run(TestServers.database(ServiceInfrastructure.DATABASE), statement, values);
    }

    /** The first column of each row as text, where the statement has rows. */
    public static List<String> run(Database database, String statement, Object... values) {
        try (Connection connection = database.connect();
                PreparedStatement sql = connection.prepareStatement(statement)) {
            for (int i = 0; i < values.length; i++) {
                sql.setObject(i + 1, values[i]);
            }
            List<String> column = new ArrayList<>();
            if (sql.execute()) {
                ResultSet rows = sql.getResultSet();
                while (rows.next()) {
                    column.add(rows.getString(1));
                }
            }
            return column;
        } catch (SQLException e) {
            throw new IllegalStateException(statement, e);
        }
    }

    static void script(Database database, String statements) {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute(statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every row of every table as text, with binary columns readable too. */
    public static String everything() {
        return run("select tablename from pg_tables where schemaname = 'public'").stream()
                .flatMap(table -> run("select t::text from " + table + " t").stream())
                .map(row -> Pattern.compile("\\\\x((?:[0-9a-f]{2})++)")
                        .matcher(row)
                        .replaceAll(hex -> Matcher.quoteReplacement(
                                new String(HexFormat.of().parseHex(hex.group(1)), StandardCharsets.UTF_8))))
                .collect(Collectors.joining("\n"));
    }

    /** Runs a statement in a transaction that stays open, and so keeps its locks, until the connection is closed. */
    public static Connection holding(String statement, String value) throws SQLException {
        Connection connection =
                TestServers.database(ServiceInfrastructure.DATABASE).connect();
        connection.setAutoCommit(false);
        try (PreparedStatement sql = connection.prepareStatement(statement)) {
            sql.setString(1, value);
            sql.execute();
        }
        return connection;
    }
}
