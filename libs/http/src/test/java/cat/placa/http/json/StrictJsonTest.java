package cat.placa.http.json;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class StrictJsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"{", "{\"a\" 1}", "not json", "{} {}", "\u0000\u0000\u0000\u0001\u007f\u007f\u007f\u007f"})
    void brokenJsonIsRefused(String body) {
        post(body).statusCode(400).contentType("application/problem+json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "3", "\"text\"", "null"})
    void theBodyMustBeAnObject(String body) {
        post(body).spec(problem(400, "invalid-json", "object"));
    }

    @Test
    void deepNestingIsRefused() {
        post("[".repeat(5000)).spec(problem(400, "invalid-json"));
    }

    @Test
    void anUnknownFieldIsNamed() {
        post("{\"dim\": 10}").spec(problem(400, "unknown-field", "'dim'"));
    }

    @Test
    void jsonIsReadUnderCurlsDefaultContentType() {
        given().contentType(ContentType.URLENC)
                .body("{\"dim\": 10}")
                .post("/api/notes")
                .then()
                .spec(problem(400, "unknown-field"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"marks": [{}]}                         | missing-field | 'marks[0].line' is missing
            {"marks": [{"line": 1.5}]}              | invalid-field | a whole number
            {"marks": [{"line": "1"}]}              | invalid-field | a whole number
            {"marks": [{"line": 99999999999}]}      | invalid-field | a smaller number
            {"marks": [{"line": 1, "ink": 1}]}      | invalid-field | one of black, dark-blue
            {"marks": [null]}                       | invalid-field | must not be null
            {"text": 1}                             | invalid-field | a string
            {"text": "a", "text": "b"}              | invalid-json  | Duplicate field
            """)
    void nothingIsConvertedOrFilledIn(String body, String code, String mention) {
        post(body).spec(problem(400, code, mention));
    }

    @Test
    void aRequestRecordGivesItsOwnMessage() {
        post("{\"marks\": [{\"line\": -1}]}").spec(problem(400, "off-the-page", "The first line is 0."));
    }

    @Test
    void anEnumIsReadAndWrittenInKebabCase() {
        post("{\"marks\": [{\"line\": 1, \"ink\": \"dark-blue\"}]}")
                .statusCode(200)
                .body("marks[0].ink", equalTo("dark-blue"));
    }

    private static ValidatableResponse post(String body) {
        return given().contentType(ContentType.JSON)
                .body(body)
                .post("/api/notes")
                .then();
    }
}
