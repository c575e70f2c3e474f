package cat.placa.castellers.upload;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A trigger makes the database fail for one colla. */
@QuarkusTest
@NeedsKafka
class AttemptsTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    @AfterEach
    void mendTheDatabase() {
        Sql.run("drop function if exists fail cascade");
        Sql.run("drop sequence if exists failures");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check_violation", "query_canceled"})
    void aFileThatAlwaysFailsOrTimesOutIsRejectedAndHoldsUpNobody(String error) {
        fail(1000, error);
        String upload = colla.send("Eva baixos");

        CollaClient.create().with("Ona dosos");
        colla.outcome(upload)
                .body("status", equalTo("rejected"), "problems.code", equalTo(List.of("processing-failed")));
        assertThat(Sql.run("select last_value from failures")).containsExactly("3");
    }

    @Test
    void anOutageUsesUpNoAttempt() {
        fail(5, "disk_full");

        colla.outcome(colla.send("Eva baixos")).body("status", equalTo("applied"));
    }

    @Test
    void aFileWhoseAttemptsEndedWithTheProcessIsNotReadAgain() {
        UUID upload = colla.queueForever("Eva baixos");
        Sql.run("update queued_file set attempts = 3, publish_at = now() where upload_id = ?", upload);

        colla.outcome(upload)
                .body("status", equalTo("rejected"), "problems.code", equalTo(List.of("processing-failed")));
    }

    @Test
    void aCollaThatIsStuckHoldsUpNoOther() throws SQLException {
        try (Connection other =
                        TestServers.database(ServiceInfrastructure.DATABASE).connect();
                Statement sql = other.createStatement()) {
            other.setAutoCommit(false);
            sql.execute("select from colla where id = '%s' for no key update".formatted(colla.id()));
            String stuck = colla.send("Eva baixos");
            await().until(() -> Sql.run("select attempts from queued_file where upload_id = ?::uuid", stuck)
                    .contains("1"));

            CollaClient.create().with("Ona dosos");
            colla.request().get("/uploads/" + stuck).then().body("status", equalTo("queued"));

            other.rollback();
            colla.outcome(stuck).body("status", equalTo("applied"));
        }
    }

    @Test
    void aCancelledUploadIsNeverApplied() {
        UUID upload = colla.queueForever("Eva baixos");

        colla.withToken(colla.readToken())
                .request()
                .delete("/uploads/" + upload)
                .then()
                .statusCode(403);
        CollaClient.create().request().delete("/uploads/" + upload).then().spec(problem(404, "upload-not-found"));
        for (int repeat = 0; repeat < 2; repeat++) {
            colla.request()
                    .delete("/uploads/" + upload)
                    .then()
                    .body("status", equalTo("rejected"), "problems.code", equalTo(List.of("cancelled")));
        }
        String next = colla.send("Ona dosos");
        colla.outcome(next).body("version", equalTo(1));
        colla.request().delete("/uploads/" + next).then().spec(problem(409, "upload-finished"));
    }

    private void fail(int times, String error) {
        Sql.run("create sequence failures");
        Sql.run(
                "create function fail() returns trigger language plpgsql as 'begin if nextval(''failures'') <= %d then raise %s; end if; return new; end'"
                        .formatted(times, error));
        Sql.run(
                "create trigger fail before insert on roster_version for each row when (new.colla_id = '%s') execute function fail()"
                        .formatted(colla.id()));
    }
}
