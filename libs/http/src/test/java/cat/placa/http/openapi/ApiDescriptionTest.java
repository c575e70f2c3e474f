package cat.placa.http.openapi;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.sample.SampleErrorCode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ApiDescriptionTest {
    @Test
    void theCodesOfEveryErrorCodeEnumAreListedAndNoOthers() {
        assertThat(schemas().<String>getList("Problem.properties.code.enum"))
                .contains("too-large", "off-the-page")
                .hasSize(HttpErrorCode.values().length + SampleErrorCode.values().length)
                .isSorted();
    }

    @Test
    void aComponentIsRequiredUnlessItIsNullable() {
        assertThat(schemas().<String>getList("Mark.required")).containsExactly("line");
    }

    @Test
    void anEnumIsSpelledAsItIsWritten() {
        assertThat(schemas().<String>getList("Ink.enum")).containsExactly("black", "dark-blue");
    }

    private static JsonPath schemas() {
        return given().get("/q/openapi?format=json").jsonPath().setRootPath("components.schemas");
    }
}
