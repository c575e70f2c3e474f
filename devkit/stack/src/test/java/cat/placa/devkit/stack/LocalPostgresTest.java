package cat.placa.devkit.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalPostgresTest {
    @Test
    void isDurableAndKeepsItsDataAcrossRestarts(@TempDir Path folder) throws Exception {
        try (LocalPostgres postgres = start(folder);
                Connection connection =
                        postgres.superuser().provision("example").connect();
                Statement sql = connection.createStatement()) {
            sql.execute(
                    "create table kept as select current_setting('fsync') || ' ' || current_setting('synchronous_commit')");
        }
        try (LocalPostgres postgres = start(folder);
                Connection connection =
                        postgres.superuser().provision("example").connect();
                ResultSet kept = connection.createStatement().executeQuery("select * from kept")) {
            assertThat(kept.next()).isTrue();
            assertThat(kept.getString(1)).isEqualTo("on on");
        }
    }

    private static LocalPostgres start(Path folder) {
        return LocalPostgres.start(folder.resolve("with space"), Ports.anyFree(), folder.resolve("postgres.log"));
    }
}
