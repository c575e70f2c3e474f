package cat.placa.chess;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limit holds for routes that do nothing to get it. */
@QuarkusTest
class BodyLimitTest {
    private static final int LIMIT = 64 << 10;

    public record Note(String text) {}

    @Path("/body-limit")
    public static class Routes {
        @POST
        @Path("/annotated")
        @Operation(hidden = true)
        public String annotated(@RequestBody(description = "A note") Note note) {
            return note.text();
        }

        @POST
        @Path("/text")
        @Operation(hidden = true)
        public String text(String note) {
            return note;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/body-limit/annotated", "/body-limit/text"})
    void aBodyAtTheLimitIsReadAndALargerOneIsAProblem(String route) {
        String note = "{\"text\": \"hello\"}";
        String atLimit = note + " ".repeat(LIMIT - note.length());
        byte[] tooLarge = (atLimit + " ").getBytes(StandardCharsets.UTF_8);

        given().body(atLimit).post(route).then().statusCode(200).body(containsString("hello"));
        given().body(tooLarge).post(route).then().spec(problem(413, "too-large"));
        given().body(new ByteArrayInputStream(tooLarge)).post(route).then().spec(problem(413, "too-large"));
    }
}
