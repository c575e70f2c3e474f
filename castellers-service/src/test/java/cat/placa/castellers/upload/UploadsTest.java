package cat.placa.castellers.upload;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.rosterfile.rules.Samples;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
@NeedsKafka
class UploadsTest {
    private static final String EXAMPLE = "Guifré dosos tresos pinya\nÀlex pinya dosos\n";
    private static final String DICTIONARY =
            "{\"dosos\":[\"Àlex\",\"Guifré\"],\"pinya\":[\"Àlex\",\"Guifré\"],\"tresos\":[\"Guifré\"]}";

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    static Stream<Arguments> cases() throws IOException {
        return new ObjectMapper()
                .readTree(Samples.file("expected.json")).properties().stream()
                        .map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void eachSampleGivesItsResult(String file, JsonNode expected) {
        JsonPath upload =
                colla.outcome(colla.send(Samples.file(file))).extract().jsonPath();

        assertThat(upload.getString("status")).isEqualTo(expected.get("status").asText());
        assertThat(colla.dictionary())
                .isEqualTo(expected.has("positions") ? expected.get("positions").toString() : "{}");
        for (JsonNode line : expected.path("warningOnLines")) {
            assertThat(upload.getList("problems.findAll { it.severity == 'warning' }.line"))
                    .contains(line.asInt());
        }
        if (expected.has("errorOnLine")) {
            assertThat(upload.getList("problems.findAll { it.severity == 'error' }.line"))
                    .contains(expected.get("errorOnLine").asInt());
        }
    }

    @Test
    void anUploadFromReceiptToDictionary() {
        assertThat(colla.dictionary()).isEqualTo("{}");

        Response receipt = colla.request()
                .contentType(ContentType.URLENC.withCharset("UTF-8"))
                .body(EXAMPLE)
                .post("/uploads?filename=colla.txt");

        String id = receipt.then()
                .statusCode(202)
                .body("status", equalTo("queued"))
                .extract()
                .path("id");
        assertThat(receipt.header("Location")).endsWith("/api/v1/colles/" + colla.id() + "/uploads/" + id);
        colla.outcome(id)
                .body(
                        "status",
                        equalTo("applied"),
                        "version",
                        equalTo(1),
                        "people",
                        equalTo(2),
                        "problems",
                        hasSize(0),
                        "filename",
                        equalTo("colla.txt"));
        assertThat(colla.dictionary()).isEqualTo(DICTIONARY);
        colla.request().get("/positions/Tresos").then().body("", equalTo(List.of("Guifré")));
        colla.request().get("/positions/folre").then().spec(problem(404, "position-not-found"));
        colla.request().get("/uploads").then().body("id", equalTo(List.of(id)));
        assertThat(Sql.run("select 1 from queued_file where upload_id = ?::uuid", id))
                .isEmpty();
    }

    @Test
    void aFormCarriesTheFileUnchanged() {
        String id = colla.request()
                .multiPart("note", "x")
                .multiPart("file", "llista.txt", Samples.file("utf-16.txt"))
                .post("/uploads")
                .path("id");

        colla.outcome(id).body("people", equalTo(3), "filename", equalTo("llista.txt"));
    }

    @Test
    void aFormWithoutTheFileIsRefused() {
        colla.request()
                .multiPart("other", "a.txt", new byte[3])
                .post("/uploads")
                .then()
                .spec(problem(400, "invalid-form", "'file'"));
        for (String type : List.of("multipart/form-data", "multipart/form-data; boundary=b")) {
            byte[] cutShort = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\nEva baixos"
                    .getBytes(StandardCharsets.UTF_8);
            colla.request()
                    .contentType(type)
                    .body(cutShort)
                    .post("/uploads")
                    .then()
                    .spec(problem(400, "invalid-form"));
        }
    }

    @Test
    void anUploadReplacesTheRosterWholeOrNotAtAll() {
        colla.with("Ona enxaneta").with(EXAMPLE);

        colla.outcome(colla.send("Eva baixos\n\"Pau vents"))
                .body(
                        "status",
                        equalTo("rejected"),
                        "problems[0].line",
                        equalTo(2),
                        "problems[0].severity",
                        equalTo("error"));

        assertThat(colla.dictionary()).isEqualTo(DICTIONARY);
    }

    @Test
    void problemsAreToldInCatalanOnRequest() {
        String id = colla.send("");

        colla.request()
                .header("Accept-Language", "ca-ES,en")
                .get("/uploads/{id}?wait=30", id)
                .then()
                .body("problems[0].message", containsString("Ningú"));
    }

    @Test
    void aFileAtTheLimitIsTakenAndOneByteMoreIsNot() {
        byte[] file = new byte[(20 << 20) + 1];
        Arrays.fill(file, (byte) '\n');
        System.arraycopy("Eva baixos".getBytes(StandardCharsets.UTF_8), 0, file, 0, 10);

        colla.request()
                .contentType(ContentType.BINARY)
                .body(new ByteArrayInputStream(file))
                .post("/uploads")
                .then()
                .spec(problem(413, "too-large"));
        colla.outcome(colla.send(Arrays.copyOf(file, 20 << 20))).body("status", equalTo("applied"));
    }

    @Test
    void ofABurstOfUploadsTheLastOneStands() {
        List<String> ids = AtOnce.run(40, i -> colla.send("P" + i + " pinya"));
        ids.forEach(id -> colla.outcome(id).body("status", Matchers.oneOf("applied", "superseded")));

        String last = colla.request().get("/uploads").path("id[0]");
        assertThat(colla.dictionary()).isEqualTo("{\"pinya\":[\"P%d\"]}", ids.indexOf(last));
    }

    @Test
    void aRepeatedUploadIsOneUpload() {
        Set<String> ids = Set.copyOf(AtOnce.run(
                5,
                i -> colla.request()
                        .header("Idempotency-Key", "k")
                        .body(EXAMPLE)
                        .post("/uploads")
                        .then()
                        .statusCode(202)
                        .extract()
                        .path("id")));

        assertThat(ids).hasSize(1);
        colla.request()
                .header("Idempotency-Key", "k")
                .body("Eva baixos")
                .post("/uploads")
                .then()
                .spec(problem(422, "idempotency-key-reused"));
    }

    @Test
    void uploadsAndNewCollesHaveARateLimit() {
        Supplier<ValidatableResponse> keyed = () -> colla.request()
                .header("Idempotency-Key", "k")
                .body(EXAMPLE)
                .post("/uploads")
                .then();
        String first = keyed.get().statusCode(202).extract().path("id");
        Sql.run("update rate_window set requests = 600");
        try {
            keyed.get().statusCode(202).body("id", equalTo(first));
            colla.request()
                    .body(EXAMPLE)
                    .post("/uploads")
                    .then()
                    .spec(problem(429, "rate-limited", "600 uploads"))
                    .header("Retry-After", notNullValue());
            given().body("{\"name\": \"A\"}")
                    .post("/api/v1/colles")
                    .then()
                    .spec(problem(429, "rate-limited", "600 colles"));
        } finally {
            Sql.run("delete from rate_window");
        }
    }

    @Test
    void metricsCountOutcomesAndNameNoColla() {
        colla.with(EXAMPLE);
        colla.request().patch().then().statusCode(405);
        colla.request().options("/people/Ona").then().statusCode(200);

        assertThat(given().get("/q/metrics").asString())
                .contains("castellers_uploads_total{outcome=\"applied\"}", "castellers_dead_letters_total")
                .containsPattern("castellers_oldest_queued_seconds \\d")
                .doesNotContain(colla.id());
    }

    @Test
    void anUploadIsOnlyItsCollasToSee() {
        String id = colla.send(EXAMPLE);

        CollaClient.create().request().get("/uploads/{id}?wait=1", id).then().spec(problem(404, "upload-not-found"));
        colla.request().get("/uploads/{id}?wait=31", id).then().spec(problem(400, "invalid-parameter", "0 to 30"));
    }
}
