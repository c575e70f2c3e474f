package cat.placa.access.database;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

@QuarkusTest
class WaitsTest {
    @Inject
    EntityManager database;

    @Inject
    AbandonedBackends abandoned;

    @Inject
    DeadlockedJob job;

    @ApplicationScoped
    static class DeadlockedJob {
        @SkippedDuringOutage
        @Transactional
        void run() {
            Panache.getEntityManager()
                    .createNativeQuery("do 'begin raise deadlock_detected; end'")
                    .executeUpdate();
        }
    }

    @Test
    @Transactional
    void theServerLimitsEveryTransactionsWaits() {
        assertThat(Stream.of("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")
                        .map(name -> database.createNativeQuery("select current_setting(?1)")
                                .setParameter(1, name)
                                .getSingleResult()))
                .containsExactly("10s", "14s", "30s");
    }

    @Test
    void aBackendThatIsLeftInTheMiddleOfACopyIsEndedIfItIsOurs() throws SQLException {
        try (Connection ours = connect("sample");
                Connection operators = connect("psql")) {
            beginCopy(ours);
            CopyIn others = beginCopy(operators);
            String copying = "select application_name from pg_stat_activity where query like 'copy stalled%'";
            assertThat(Sql.run(copying)).hasSize(2);

            await().untilAsserted(() -> {
                abandoned.end(Duration.ofSeconds(1), Duration.ofHours(1));
                assertThat(Sql.run(copying)).containsExactly("psql");
            });
            assertThat(others.endCopy()).isZero();
        }
    }

    @Test
    void aRoundThatIsSkippedIsCounted() {
        job.run();

        assertThat(given().get("/q/metrics").asString())
                .contains("placa_job_failures_total{job_name=\"DeadlockedJob.run\"} 1.0");
    }

    private static Connection connect(String application) throws SQLException {
        Connection connection =
                TestServers.database(ServiceInfrastructure.DATABASE).connect();
        connection.setClientInfo("ApplicationName", application);
        return connection;
    }

    private static CopyIn beginCopy(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement()) {
            sql.execute("create temporary table stalled (n integer)");
        }
        return connection.unwrap(PGConnection.class).getCopyAPI().copyIn("copy stalled from stdin");
    }
}
