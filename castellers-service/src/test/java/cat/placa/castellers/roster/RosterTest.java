package cat.placa.castellers.roster;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@NeedsKafka
class RosterTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with("Eva baixos\nA/B vents");
    }

    @Test
    void everyChangeIsAVersionThatCanBeComparedAndRestored() {
        String first = colla.dictionary();
        colla.request()
                .body("{\"name\": \"Eva P.\", \"positions\": [\"segons\"], \"height\": 140}")
                .put("/people/Eva")
                .then()
                .body("version", equalTo(2));
        colla.request().delete("/people/{name}", "A/B").then().body("people", equalTo(1));

        colla.request()
                .get("/people")
                .then()
                .body(
                        "name",
                        equalTo(List.of("Eva P.")),
                        "positions[0]",
                        equalTo(List.of("segons")),
                        "height[0]",
                        equalTo(140f));
        assertThat(colla.request().get("/positions?version=1").asString()).isEqualTo(first);
        colla.request()
                .get("/versions/3/difference?from=1")
                .then()
                .body("added.name", equalTo(List.of("Eva P.")), "removed.name", equalTo(List.of("A/B", "Eva")));
        colla.request().post("/versions/1/restore").then().body("version", equalTo(4));
        assertThat(colla.dictionary()).isEqualTo(first);
        colla.request().get("/versions").then().body("cause", equalTo(List.of("restore", "edit", "edit", "upload")));
    }

    @Test
    void anEditStoresOneRow() {
        colla.add("Iu", "dosos");

        assertThat(Sql.run("select name from person where colla_id = ?::uuid and version = 2", colla.id()))
                .containsExactly("Iu");
    }

    @Test
    void whatIsNotThereOrIsTakenIsRefused() {
        colla.request().delete("/people/eva").then().spec(problem(404, "person-not-found"));
        colla.request()
                .body("{\"name\": \"A/B\", \"positions\": []}")
                .put("/people/Eva")
                .then()
                .spec(problem(409, "name-taken"));
        colla.post("/erasures", Map.of("name", "Evva")).spec(problem(404, "person-not-found"));
        colla.request().post("/versions/9/restore").then().spec(problem(404, "version-not-found"));
        assertThat(colla.version()).isEqualTo(1);
    }

    @Test
    void anEditThatRacesAnUploadIsNeverHalfApplied() {
        for (int round = 0; round < 10; round++) {
            CollaClient raced = CollaClient.create().with("Eva baixos");
            String upload = AtOnce.run(
                            2,
                            i -> i == 0
                                    ? raced.send("Eva baixos\nIu vents")
                                    : raced.add("Pau", "pinya").statusCode(200).toString())
                    .get(0);
            String status = raced.outcome(upload).extract().path("status");

            List<String> names = raced.request().get("/people").path("name");
            assertThat(status + " " + names)
                    .isIn("superseded [Eva, Pau]", "applied [Eva, Iu]", "applied [Eva, Iu, Pau]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "csv", "xlsx"})
    void anExportPreviewsAsNoChange(String format) {
        colla.add("=1+1", "pinya");
        byte[] file = colla.request()
                .get("/export?format=" + format)
                .then()
                .statusCode(200)
                .extract()
                .asByteArray();

        colla.request()
                .body(file)
                .post("/preview")
                .then()
                .body(
                        "layout.format",
                        equalTo(format),
                        "people",
                        equalTo(3),
                        "changes",
                        equalTo(Map.of("added", List.of(), "removed", List.of(), "changed", List.of())));
    }

    @Test
    void overridesTravelWithTheUploadAsTheyDoWithThePreview() {
        Function<String, Response> send = route -> colla.request()
                .queryParams("delimiter", ";", "header", 1, "columns", "positions,name")
                .body("on;qui\nsegons;Eva")
                .post(route);

        JsonPath preview = send.apply("/preview").jsonPath();
        assertThat(preview.getList("changes.changed.after.name")).containsExactly("Eva");
        assertThat(colla.version()).isEqualTo(1);

        colla.outcome(send.apply("/uploads").path("id")).body("status", equalTo("applied"));
        assertThat(colla.request().get("/positions").jsonPath().getMap("")).isEqualTo(preview.getMap("positions"));
        colla.request()
                .body("x")
                .post("/uploads?encoding=morse")
                .then()
                .spec(problem(400, "invalid-parameter", "'encoding'"));
    }

    @Test
    void anErasedPersonIsNowhere() {
        uploadAs("Quitèria.txt", "Quitèria dosos\nQuitèria pinya\nEva baixos");
        colla.add("Quitèria", "vents");
        UUID queued = colla.queueForever("Quitèria tap");
        assertThat(Sql.everything()).contains("Quitèria");

        colla.post("/erasures", Map.of("name", "Quitèria")).statusCode(200);

        assertThat(Sql.everything()).doesNotContain("Quitèria");
        colla.outcome(queued).body("status", equalTo("superseded"));
        colla.request().get("/versions").then().body("people", equalTo(List.of(1, 1, 1, 2)));
    }

    @Test
    void aMistypedNameErasesNothingWhateverIsQueued() {
        uploadAs("Alexandria.txt", "Àlex dosos");
        UUID queued = colla.queueForever("Àlex dosos\nProtasi tap");

        colla.post("/erasures", Map.of("name", "Alexa")).statusCode(404);
        colla.request().get("/uploads/" + queued).then().body("status", equalTo("queued"));

        colla.post("/erasures", Map.of("name", "Protasi")).statusCode(200);
        assertThat(Sql.everything()).doesNotContain("Protasi");
    }

    @Test
    void aReplacedTokenStopsWorkingButItsLostAnswerCanBeHadAgain() {
        Supplier<String> replace = () -> colla.request()
                .header("Idempotency-Key", "k".repeat(16))
                .post("/token")
                .then()
                .statusCode(200)
                .extract()
                .path("token");

        String token = replace.get();

        assertThat(replace.get()).isEqualTo(token);
        assertThat(Sql.everything()).doesNotContain(token);
        colla.request().get().then().statusCode(401);
        colla.withToken(token).request().post("/read-token").then().statusCode(200);
        colla.withToken(colla.readToken()).request().get().then().statusCode(401);
        colla.withToken(token).request().post("/reissue").then().spec(problem(401, "wrong-token", "admin"));
    }

    private void uploadAs(String filename, String text) {
        colla.outcome(colla.request()
                .body(text.getBytes(StandardCharsets.UTF_8))
                .post("/uploads?filename=" + filename)
                .path("id"));
    }
}
