package cat.placa.castellers.planning;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class PlanningTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create()
                .with("Bru baix segons\nOna segona\nIu tresos\nLaia enxaneta\nPau baixos\nRoc sota");
    }

    @Test
    void aLineupCanBeSentBackAfterADropout() {
        CollaClient reader = colla.withToken(colla.readToken());
        JsonPath first = reader.post("/lineups", Map.of("castell", "pde4"))
                .statusCode(200)
                .extract()
                .jsonPath();
        assertThat(first.getList("slots.position")).containsExactly("baixos", "segons", "terços", "enxaneta");
        assertThat(first.getList("irreplaceable")).containsExactly("Iu", "Laia");

        reader.post("/lineups", Map.of("castell", "pd4", "absent", List.of("Ona"), "previous", first.getList("slots")))
                .body(
                        "feasible",
                        equalTo(true),
                        "slots.name",
                        equalTo(List.of("Pau", "Bru", "Iu", "Laia")),
                        "moved",
                        equalTo(List.of("Bru")));
        reader.post("/lineups", Map.of("castell", "pd4", "pinned", first.getList("slots")))
                .body("slots", equalTo(first.getList("slots")));
    }

    @Test
    void theRepertoireSaysWhatEachCastellLacks() {
        colla.post("/repertoire", Map.of("present", List.of("Bru", "Iu", "Laia")))
                .body("castells", hasSize(13))
                .body(
                        "castells[0].shortages",
                        equalTo(List.of(Map.of(
                                "positions",
                                List.of("baixos", "segons"),
                                "needed",
                                2,
                                "available",
                                1,
                                "people",
                                List.of("Bru")))));
    }

    @Test
    void aCollaPlansWithItsOwnTemplatesAndWords() {
        colla.request()
                .body("{\"trunk\": [{\"position\": \"Baixos\", \"floor\": 1, \"count\": 3}]}")
                .put("/castells/{name}", "3 de 1")
                .then()
                .statusCode(200);
        colla.post("/lineups", Map.of("castell", "3d1")).body("missing", equalTo(1));

        colla.request()
                .body("{\"synonyms\": {\"baixos\": [\"Sota\"]}}")
                .put("/synonyms")
                .then()
                .statusCode(200);
        colla.post("/lineups", Map.of("castell", "3d1")).body("missing", equalTo(0));

        colla.request().get("/castells").then().body("findAll { it.own }.castell", equalTo(List.of("3d1")));
        colla.request().delete("/castells/3d1").then().statusCode(204);
        colla.post("/lineups", Map.of("castell", "3d1")).spec(problem(400, "unknown-castell"));
    }

    @Test
    void whatCannotBePlannedIsRefused() {
        colla.post("/lineups", Map.of("castell", "pd4", "absent", List.of("Laya")))
                .spec(problem(400, "unknown-name", "'Laia'"));
        colla.post("/repertoire", Map.of("absent", List.of(), "present", List.of()))
                .spec(problem(400, "absent-and-present"));
        colla.post("/lineups", Map.of("castell", "pd4", "pinned", List.of(Map.of("position", "baixos", "floor", 1))))
                .spec(problem(400, "missing-field", "pinned[0].column"));
        colla.request().body("{\"trunk\": []}").put("/castells/x").then().spec(problem(400, "invalid-template"));
        colla.request()
                .body("{\"synonyms\": {\"a\": [\"b\"], \"c\": [\"b\"]}}")
                .put("/synonyms")
                .then()
                .spec(problem(400, "invalid-synonyms"));
    }
}
