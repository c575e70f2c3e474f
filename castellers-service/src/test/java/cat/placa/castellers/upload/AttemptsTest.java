package cat.placa.castellers.upload;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.inject.spi.CDI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    @ParameterizedTest
    @ValueSource(strings = {"disk_full", "lock_not_available"})
    void anOutageOrALockUsesUpNoAttempt(String error) {
        fail(5, error);

        colla.outcome(colla.send("Eva baixos")).body("status", equalTo("applied"));
    }

    @Test
    void aFileWhoseAttemptsEndedWithTheProcessIsNotReadAgain() {
        UUID upload = colla.queueForever("Eva baixos");
        Sql.run("update queued_file set attempts = 3, published = false where upload_id = ?", upload);

        colla.outcome(upload)
                .body("status", equalTo("rejected"), "problems.code", equalTo(List.of("processing-failed")));
    }

    @Test
    void collesThatAreStuckUseUpNoAttemptAndHoldUpNoOther() throws SQLException {
        List<CollaClient> stuck = Stream.generate(CollaClient::create)
                .limit(2 * JobPlanner.WORKERS)
                .toList();
        List<String> uploads;
        try (Connection unused = Sql.holding(
                "select from colla where id = any(?::uuid[]) for no key update",
                stuck.stream().map(CollaClient::id).collect(Collectors.joining(",", "{", "}")))) {
            uploads = stuck.stream().map(each -> each.send("Eva baixos")).toList();

            colla.with("Ona dosos");

            stuck.get(0)
                    .request()
                    .get("/uploads/{id}?wait=1", uploads.get(0))
                    .then()
                    .body("status", equalTo("queued"));
            assertThat(Sql.run("select attempts from queued_file where upload_id = ?::uuid", uploads.get(0)))
                    .containsExactly("0");
        }
        for (int i = 0; i < stuck.size(); i++) {
            stuck.get(i).outcome(uploads.get(i)).body("status", equalTo("applied"));
        }
    }

    @Test
    void anOverdueUploadNeedsNoEventButWaitsForAnotherReplicasClaim() {
        UUID upload = colla.queueForever("Eva baixos");
        Sql.run(
                "update queued_file set queued_at = now() - interval '1 minute', claimed_until = 'infinity' where upload_id = ?",
                upload);
        colla.request().get("/uploads/{id}?wait=3", upload).then().body("status", equalTo("queued"));

        Sql.run("update queued_file set claimed_until = now() where upload_id = ?", upload);

        colla.outcome(upload).body("status", equalTo("applied"));
    }

    @Test
    void anOutcomeEndsTheWaitsForItsOwnUploadAlone() {
        Outcomes outcomes = CDI.current().select(Outcomes.class).get();
        UUID cancelled = colla.queueForever("Eva baixos");
        var own = outcomes.await(cancelled, Duration.ofDays(1));
        var other = outcomes.await(UUID.randomUUID(), Duration.ofDays(1));

        colla.request().delete("/uploads/" + cancelled).then().statusCode(200);

        assertThat(own).isCompleted();
        assertThat(other).isNotDone();
        assertThat(outcomes.await(UUID.randomUUID(), Duration.ZERO)).succeedsWithin(Duration.ofMinutes(1));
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
