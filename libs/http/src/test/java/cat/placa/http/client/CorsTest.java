package cat.placa.http.client;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

/** The sample's settings turn CORS on for one site. */
@QuarkusTest
class CorsTest {
    private static final String NAMED_SITE = "https://example.org";
    private static final String OTHER_SITE = "https://other.example.org";

    @Test
    void theNamedSiteCanReadAProblemAndItsHeaders() {
        given().header("Origin", NAMED_SITE)
                .body("{")
                .post("/api/notes")
                .then()
                .spec(problem(400, "invalid-json"))
                .header("Access-Control-Allow-Origin", NAMED_SITE)
                .header("Access-Control-Expose-Headers", containsString("Retry-After"));
    }

    @Test
    void anotherOriginIsLetInOnlyIfTheBrowserSaysThatItIsOurOwn() {
        given().headers("Origin", OTHER_SITE, "Sec-Fetch-Site", "cross-site")
                .get("/q/health/live")
                .then()
                .statusCode(403);
        given().headers("Origin", OTHER_SITE, "Sec-Fetch-Site", "same-origin")
                .get("/q/health/live")
                .then()
                .statusCode(200);
    }
}
