package cat.placa.castellers.upload;

import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Arrays;
import java.util.UUID;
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
}
