package cat.placa.castellers.roster;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@NeedsKafka
class IdentityTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with("Eulàlia baixos\nIu vents");
    }

    @Test
    void anIdLastsThroughEditsRenamesRestoresAndUploads() {
        String id = colla.idOf("Eulàlia");

        colla.add("Eulàlia", "dosos").statusCode(200);
        rename("Eulàlia", "Laia").statusCode(200);
        assertThat(colla.idOf("Laia")).isEqualTo(id);
        assertThat(colla.with("Eulàlia segons")
                        .request()
                        .get("/people")
                        .jsonPath()
                        .getString("id[0]"))
                .isEqualTo(id);
        colla.with("Ona dosos");
        colla.request().post("/versions/1/restore").then().statusCode(200);
        assertThat(colla.idOf("Eulàlia")).isEqualTo(id).isNotEqualTo(colla.idOf("Iu"));
    }

    @Test
    void aNumberAndAnInjuryStayUntilTheyAreChanged() {
        colla.post("/people", Map.of("name", "Iu", "positions", List.of(), "memberNumber", " 7 ", "injured", true))
                .statusCode(200);
        rename("Iu", "Ivet").statusCode(200);
        colla.request().get("/people").then().body("[1].memberNumber", equalTo("7"), "[1].injured", equalTo(true));

        colla.post("/people", Map.of("name", "Ona", "positions", List.of(), "memberNumber", "7"))
                .spec(problem(409, "member-number-taken"));
        colla.post("/people", Map.of("name", "Ivet", "positions", List.of(), "memberNumber", "", "injured", false));
        colla.request().get("/people").then().body("[1].memberNumber", nullValue(), "[1].injured", equalTo(false));
    }

    @Test
    void someoneInjuredIsInTheDictionaryAndInNoDraft() {
        assertThat(colla.post("/lineups", Map.of("castell", "pd4")).extract().asString())
                .contains("Eulàlia");

        colla.post("/people", Map.of("name", "Eulàlia", "positions", List.of(), "injured", true));

        assertThat(colla.dictionary()).contains("Eulàlia");
        assertThat(colla.post("/lineups", Map.of("castell", "pd4", "present", List.of("Eulàlia")))
                        .statusCode(200)
                        .extract()
                        .asString())
                .doesNotContain("Eulàlia");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Melcior", "Baltasar"})
    void erasureByEitherNameFollowsTheId(String name) {
        colla.add("Melcior", "dosos");
        rename("Melcior", "Baltasar");

        colla.post("/erasures", Map.of("name", name)).body("people", equalTo(2));

        assertThat(Sql.everything()).doesNotContain("Melcior", "Baltasar");
        colla.request().get("/versions").then().body("people", equalTo(List.of(2, 2, 2, 2)));
    }

    @Test
    void erasureSparesSomeoneElseWhoOnceHadTheName() {
        rename("Iu", "Iu Puig");
        colla.add("Iu", "dosos");
        rename("Iu", "Iu Soler");
        colla.post("/erasures", Map.of("name", "Iu")).spec(problem(409, "ambiguous-name"));

        colla.add("Iu", "dosos");
        colla.post("/erasures", Map.of("name", "Iu")).statusCode(200);
        colla.request().get("/people").then().body("name", equalTo(List.of("Eulàlia", "Iu Puig", "Iu Soler")));
    }

    @Test
    void theSecondOfTwoEditorsIsRefused() {
        String seen = colla.request().get("/people").header("ETag");
        Function<String, ValidatableResponse> edit = position -> colla.request()
                .header("If-Match", seen)
                .body("{\"name\": \"Iu\", \"positions\": [\"%s\"]}".formatted(position))
                .put("/people/Iu")
                .then();

        edit.apply("dosos").statusCode(200);
        edit.apply("segons").spec(problem(412, "stale-version", "2"));
        colla.request().header("If-Match", seen).delete("/people/Iu").then().statusCode(412);
        colla.request()
                .header("If-Match", seen)
                .post("/versions/1/restore")
                .then()
                .statusCode(412);
        assertThat(colla.version()).isEqualTo(2);
    }

    private ValidatableResponse rename(String name, String newName) {
        return colla.request()
                .contentType(ContentType.JSON)
                .body(Map.of("name", newName, "positions", List.of("baixos")))
                .put("/people/{name}", name)
                .then();
    }
}
