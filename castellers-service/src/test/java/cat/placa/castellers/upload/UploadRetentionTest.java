package cat.placa.castellers.upload;

import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class UploadRetentionTest {
    @Inject
    UploadRetention retention;

    @Test
    void onlyOldFinishedUploadsAreDeletedAndOnlyWhenAskedFor() {
        CollaClient colla = CollaClient.create().with("Ona dosos").with("Pau baixos");
        UUID queued = colla.queueForever("Iu vents");
        Sql.run(
                "update upload set uploaded_at = uploaded_at - interval '30 years', outcome_published = true where colla_id = ?::uuid",
                colla.id());
        Sql.run("update colla set changed_at = changed_at - interval '30 years' where id = ?::uuid", colla.id());

        retention.cleanUp();
        colla.request().get("/uploads").then().body("version", equalTo(Arrays.asList(null, 2, 1)));
        retention.delete(Integer.MAX_VALUE, Duration.ofDays(29 * 365));
        colla.request().get("/uploads").then().body("version", equalTo(Arrays.asList(null, 2)));
        colla.request().delete("/uploads/" + queued).then().statusCode(200);
    }

    @Test
    void anErasureOutlivesAnUploadThatIsDeletedUnderIt() throws SQLException {
        CollaClient colla = CollaClient.create();
        String upload = colla.upload("Ona dosos", "filename=ona.txt").extract().path("id");

        try (Connection deletion = Sql.holding("delete from upload where id = ?::uuid", upload)) {
            CompletableFuture<ValidatableResponse> erasure =
                    CompletableFuture.supplyAsync(() -> colla.post("/erasures", Map.of("name", "Ona")));
            await().until(() -> !Sql.run(
                            "select 1 from pg_stat_activity where wait_event_type = 'Lock' and query like '%upload%'")
                    .isEmpty());
            deletion.commit();

            erasure.join().statusCode(200).body("people", equalTo(0));
        }
    }

    @Test
    void anUploadThatAnErasureHoldsIsLeftForTheNextRound() throws SQLException {
        CollaClient colla = CollaClient.create();
        String held = colla.upload("Ona dosos", "").extract().path("id");
        colla.with("Pau baixos").with("Iu vents");
        Sql.run(
                "update upload set uploaded_at = uploaded_at - interval '30 years', outcome_published = true where colla_id = ?::uuid and version < 3",
                colla.id());

        try (Connection erasure = Sql.holding("select from upload where id = ?::uuid for no key update", held)) {
            retention.delete(Integer.MAX_VALUE, Duration.ofDays(29 * 365));
            erasure.commit();
        }

        colla.request().get("/uploads").then().body("version", equalTo(List.of(3, 1)));
    }
}
