package cat.placa.castellers.upload.kafka;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class BacklogTest {
    @Inject
    Backlog backlog;

    @Test
    void aScrapeGetsTheLastFigureWhileTheDatabaseDoesNotAnswer() throws SQLException {
        CollaClient colla = CollaClient.create();
        UUID upload = colla.queueForever("Eva baixos");
        Sql.run("update queued_file set queued_at = now() - interval '1 day' where upload_id = ?", upload);
        try (Connection other =
                        TestServers.database(ServiceInfrastructure.DATABASE).connect();
                Statement sql = other.createStatement()) {
            backlog.lookAtDatabase();
            other.setAutoCommit(false);
            sql.execute("lock table queued_file");

            assertThat(given().get("/q/metrics").asString())
                    .containsPattern("castellers_oldest_queued_seconds 86\\d{3}\\.");
        } finally {
            colla.request().delete().then().statusCode(204);
        }
    }
}
