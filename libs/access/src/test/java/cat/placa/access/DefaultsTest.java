package cat.placa.access;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.hasItems;

import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What a service gets from this library without asking. */
@QuarkusTest
class DefaultsTest {
    @Test
    void noResponseMayBeCached() {
        given().post("/api/counters").then().statusCode(200).header("Cache-Control", "no-store");
    }

    @Test
    void noMetricIsLabelledWithAnId() {
        String id = UUID.randomUUID().toString();
        given().get("/api/counters/" + id).then().statusCode(401);
        given().patch("/api/counters/" + id).then().statusCode(405);
        given().options("/api/counters/" + id).then().statusCode(200);

        assertThat(given().get("/q/metrics").asString())
                .contains("uri=\"/api/counters/{")
                .doesNotContain(id);
    }

    @Test
    void theDocumentListsTheErrorCodesOfBothLibraries() {
        given().get("/q/openapi?format=json")
                .then()
                .body(
                        "components.schemas.Problem.properties.code.enum",
                        hasItems("too-large", "idempotency-key-reused"));
    }
}
