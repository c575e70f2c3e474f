package cat.placa.castellers.colla;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.Operator;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@NeedsKafka
class CollesTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    @Test
    void aPersonIsAddedInOrderAndNeverTwice() {
        colla.with("Guifré dosos\nZoe pinya");

        colla.add("A\u0300lex", "Dosos", "dosos").statusCode(200).body("version", equalTo(2), "people", equalTo(3));
        colla.add("Guifré", "dosos", "àguila").body("version", equalTo(3), "people", equalTo(3));

        assertThat(colla.dictionary())
                .isEqualTo("{\"àguila\":[\"Guifré\"],\"dosos\":[\"Àlex\",\"Guifré\"],\"pinya\":[\"Zoe\"]}");
    }

    @Test
    void awkwardTextIsStoredAsText() {
        String name = "O'Neil, \"Xic\" \\. <b>";

        colla.add(name, "null", "{a\\\"b}").statusCode(200);

        assertThat(colla.request().get("/positions").jsonPath().getMap(""))
                .isEqualTo(Map.of("null", List.of(name), "{a\\\"b}", List.of(name)));
    }

    @Test
    void concurrentEditsAreAllKept() {
        List<Integer> versions =
                AtOnce.run(20, i -> colla.add("P" + i, "pinya").extract().path("version"));

        assertThat(versions).doesNotHaveDuplicates();
        colla.request().get("/positions/pinya").then().body("", hasSize(20));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name": " ", "positions": ["dosos"]}                  | no-name
            {"name": "a\\u0000", "positions": ["dosos"]}           | bad-character
            {"name": "a\\ud800", "positions": ["dosos"]}           | bad-character
            {"name": "Ona", "positions": ["dosos, pinya"]}         | invalid-position
            {"name": "Ona", "positions": [null]}                   | invalid-field
            {"name": "Ona", "positions": "dosos"}                  | invalid-field
            {"name": "Ona"}                                        | missing-field
            {"name": "Ona", "positions": ["dosos"], "height": 1.2} | invalid-height
            """)
    void aBadPersonChangesNothing(String body, String code) {
        colla.post("/people", body).spec(problem(400, code));

        assertThat(colla.version()).isZero();
    }

    @Test
    void editsKeepToTheLimitOnPositions() {
        String[] thousand = IntStream.range(0, 1000).mapToObj(i -> "p" + i).toArray(String[]::new);
        colla.add("Ona", thousand).statusCode(200);

        colla.add("Iu", "p1").statusCode(200);
        colla.add("Iu", "another").spec(problem(400, "too-many-positions"));
    }

    @Test
    void aRepeatedEditMakesOneVersion() {
        AtOnce.run(
                5,
                i -> colla.request()
                        .header("Idempotency-Key", "k")
                        .body("{\"name\": \"Ona\", \"positions\": []}")
                        .post("/people")
                        .then()
                        .body("version", equalTo(1)));

        assertThat(colla.version()).isEqualTo(1);
    }

    @Test
    void theReadTokenChangesNothing() {
        CollaClient reader = colla.with("Eva baixos").withToken(colla.readToken());

        assertThat(reader.dictionary()).contains("Eva");
        reader.add("Ona", "dosos").spec(problem(403, "read-only-token"));
        reader.request().body("Iu vents").post("/uploads").then().spec(problem(403, "read-only-token"));
        reader.request().delete().then().spec(problem(403, "read-only-token"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/positions",
                "/positions/dosos",
                "/people",
                "/versions",
                "/versions/0/difference",
                "/export",
                "/castells",
                "/synonyms",
                "/uploads",
                "/uploads/00000000-0000-0000-0000-000000000000"
            })
    void nothingIsReadableWithoutTheCollasToken(String route) {
        given().get("/api/v1/colles/" + colla.id() + route).then().spec(problem(401, "missing-token"));
        colla.withToken(CollaClient.create().token())
                .request()
                .get(route)
                .then()
                .spec(problem(401, "wrong-token"));
    }

    @Test
    void tokensAreStoredHashed() {
        assertThat(Sql.run(
                                "select encode(token_hash || read_token_hash, 'escape') from colla where id = ?::uuid",
                                colla.id())
                        .get(0))
                .doesNotContain(colla.token(), colla.readToken());
    }

    @Test
    void anOperatorReissuesLostTokens() {
        String token = colla.withToken(Operator.TOKEN)
                .request()
                .post("/reissue")
                .then()
                .statusCode(200)
                .extract()
                .path("token");

        colla.withToken(token).add("Ona", "dosos").statusCode(200);
        colla.withToken(colla.readToken()).request().get().then().statusCode(401);
    }
}
