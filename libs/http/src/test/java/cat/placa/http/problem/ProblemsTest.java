package cat.placa.http.problem;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server and the framework refuse before any route runs. */
@QuarkusTest
class ProblemsTest {
    @Test
    void anUnknownRouteOrMethodIsAProblem() {
        given().get("/api/nothing").then().spec(problem(404, "not-found", "path and method"));
        given().patch("/api/notes").then().spec(problem(405, "method-not-allowed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/%zz", "/api/nothing?x=%", "/api/a|b{c}", "/q/health/live/x/%2E%2E"})
    void aMalformedAddressIsAProblem(String address) throws IOException {
        assertThat(RawHttp.send("GET " + address))
                .startsWith("HTTP/1.1 4")
                .contains("application/problem+json", "\"code\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Type: nonsense",
                "Content-Type: a/b; charset=\"",
                "Accept: ;;;",
                "Accept: */*;q=x",
                "Accept: image/png"
            })
    void aMalformedHeaderIsNoServerError(String header) throws IOException {
        assertThat(RawHttp.send("POST /api/notes", header, "Content-Length: 0"))
                .matches("(?s)HTTP/1.1 (2.*|4.*application/problem\\+json.*)");
    }

    @Test
    void aRequestLineOrHeadersTooLongToParseGetABareStatus() throws IOException {
        assertThat(RawHttp.send("GET /" + "x".repeat(5000))).matches("(?s)HTTP/1.. 414 .*");
        assertThat(RawHttp.send("GET /", "Cookie: " + "x".repeat(21 << 10))).matches("(?s)HTTP/1.. 431 .*");
    }
}
