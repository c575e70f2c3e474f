package cat.placa.castellers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.ReleasedDumps;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

@NeedsPosixShell
class MigrationsIT {
    @Test
    void aMigrationWaitsForABackupWithoutBlockingAndMayOutlastTheSocketTimeout() throws Exception {
        Database database = ReleasedDumps.restore("v6-season", "migrations");
        Sql.run(database, "create sequence slow");
        Sql.run(
                database,
                "create function slow() returns trigger language plpgsql as 'begin if nextval(''slow'') = 1 then perform pg_sleep(4); end if; return null; end'");
        Sql.run(database, "create trigger slow after update on person execute function slow()");
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.put("quarkus.datasource.jdbc.url", database.jdbcUrl() + "?socketTimeout=3");
        settings.put("kafka.bootstrap.servers", Ports.LOOPBACK + ":" + Ports.anyFree());
        int port = Ports.anyFree();
        Path log = TestServers.replicaLog(port);

        try (Connection backup = database.connect();
                Statement sql = backup.createStatement()) {
            backup.setAutoCommit(false);
            sql.execute("lock table colla, person in access share mode");
            try (LocalService service =
                    LocalService.start(Path.of("."), port, settings, log, "-XX:TieredStopAtLevel=1")) {
                await().atMost(Duration.ofMinutes(1))
                        .untilAsserted(
                                () -> assertThat(log).content().contains("A migration waits for the end of [backend"));
                assertThat(
                                Sql.run(
                                        database,
                                        "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"))
                        .isEmpty();

                backup.commit();
                service.awaitReady();
            }
        }
        assertThat(Sql.run(database, "select is_called from slow")).containsExactly("t");
    }
}
