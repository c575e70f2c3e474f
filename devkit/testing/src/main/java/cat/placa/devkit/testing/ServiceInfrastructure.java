package cat.placa.devkit.testing;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.Map;

/** Points the service under test at its own database and, where it needs one, at Kafka. */
public final class ServiceInfrastructure {
    /** The database that the service under test uses. */
    public static final String DATABASE = "service";

    private ServiceInfrastructure() {}

    /** The database starts as the first release left it, so every run takes old data through all the migrations. */
    public static final class Postgres implements QuarkusTestResourceLifecycleManager {
        @Override
        public Map<String, String> start() {
            if (Sql.run("select 1 from pg_tables where schemaname = 'public'").isEmpty()) {
                Sql.script(TestServers.database(DATABASE), ReleasedData.file("v1.sql"));
            }
            return TestServers.database(DATABASE).settings();
        }

        @Override
        public void stop() {
            // The server stops with the JVM, since replicas share it.
        }
    }

    public static final class Kafka implements QuarkusTestResourceLifecycleManager {
        @Override
        public Map<String, String> start() {
            return Map.of("kafka.bootstrap.servers", TestServers.kafka());
        }

        @Override
        public void stop() {
            // The broker stops with the JVM, since replicas share it.
        }
    }
}
