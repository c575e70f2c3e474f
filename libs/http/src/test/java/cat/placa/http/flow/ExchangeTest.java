package cat.placa.http.flow;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ExchangeTest {
    @ParameterizedTest
    @CsvSource({"0, 503, busy", "100000, 413, too-large"})
    void aRequestThatIsRefusedWhileItWaitsKeepsItsStatusAndItsRoute(int bodyBytes, int status, String code) {
        given().contentType(ContentType.JSON)
                .body(" ".repeat(bodyBytes))
                .post("/api/desks/oak")
                .then()
                .spec(problem(status, code))
                .header("Desk", "oak");
    }
}
