package cat.placa.devkit.stack;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** One service's database, and the user that owns it. */
public record Database(String host, int port, String name, String user, String password) {

    public String jdbcUrl() {
        return "jdbc:postgresql://%s:%d/%s".formatted(host, port, name);
    }

    /** The connection URI for psql and other PostgreSQL tools. */
    public String uri() {
        return "postgresql://%s:%s@%s:%d/%s".formatted(user, password, host, port, name);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl(), user, password);
    }

    /** The same database, reached through another port on loopback. */
    public Database through(int proxyPort) {
        return new Database(Ports.LOOPBACK, proxyPort, name, user, password);
    }

    /** The Quarkus settings that point a service here. */
    public Map<String, String> settings() {
        return Map.of(
                "quarkus.datasource.jdbc.url", jdbcUrl(),
                "quarkus.datasource.username", user,
                "quarkus.datasource.password", password);
    }

    /** As a superuser, makes sure that this server has a database, a user and a password all called {@code owner}. */
    public Database provision(String owner) {
        if (!owner.matches("[a-z][a-z0-9_]*")) {
            throw new IllegalArgumentException("Not a plain SQL name: " + owner);
        }
        try (Connection connection = connect();
                Statement sql = connection.createStatement()) {
            if (isEmpty(sql, "select from pg_roles where rolname = '%s'".formatted(owner))) {
                sql.execute("create role %1$s login password '%1$s'".formatted(owner));
            }
            if (isEmpty(sql, "select from pg_database where datname = '%s'".formatted(owner))) {
                sql.execute("create database %1$s owner %1$s".formatted(owner));
            }
            sql.execute("revoke connect on database %s from public".formatted(owner));
        } catch (SQLException e) {
            throw new StartException("Could not create the database " + owner + ": " + e.getMessage(), e);
        }
        return new Database(host, port, owner, owner, owner);
    }

    private static boolean isEmpty(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            return !rows.next();
        }
    }
}
