package cat.placa.castellers;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The documented limits. The tests' {@code application.properties} makes some of them small. */
@QuarkusTest
@NeedsKafka
class LimitsTest {
    private static final int MAX_PEOPLE = 500;
    private static final int MAX_TEMPLATES = 3;
    private static final int MAX_UNZIPPED_BYTES = 1 << 20;
    private static final String ROSTER_SHEET =
            "<table name='%d'><table-row><table-cell><p>Nom</p></table-cell><table-cell><p>Posicions</p></table-cell></table-row><table-row><table-cell><p>Ona</p></table-cell><table-cell><p>dosos</p></table-cell></table-row></table>";

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    @Test
    void aFullRosterTakesNobodyElseByFileOrByEdit() {
        colla.with(repeat(MAX_PEOPLE, "P%d pinya\n"));

        colla.add("Ona", "pinya").spec(problem(400, "too-many-people"));
        colla.add("P1", "vents").statusCode(200);
        assertThat(errorsOf(repeat(MAX_PEOPLE + 1, "P%d pinya\n"))).containsExactly("too-many-people");
    }

    @Test
    void aNameOrAPositionHasAtMost200Characters() {
        colla.add("à".repeat(200), "ç".repeat(200)).statusCode(200);

        colla.add("à".repeat(201), "pinya").spec(problem(400, "name-too-long", "200"));
        colla.add("Ona", "ç".repeat(201)).spec(problem(400, "invalid-position", "200"));
    }

    @Test
    void aFileListsAtMost1000Problems() {
        colla.outcome(colla.send("Eva baixos\n".repeat(1500))).body("problems", hasSize(1000));
    }

    @Test
    void aSpreadsheetUnzipsToTheLimitAndNoFurther() throws IOException {
        String document = workbook(1);
        int room = MAX_UNZIPPED_BYTES - document.length();
        String atLimit = document.replace("<body>", "<x/>".repeat(room / 4) + " ".repeat(room % 4) + "<body>");

        assertThat(errorsOf(ods(atLimit))).isEmpty();
        assertThat(errorsOf(ods(atLimit + " "))).containsExactly("unzipped-too-large");
    }

    @Test
    void aWorkbookHasAtMost100Sheets() throws IOException {
        assertThat(errorsOf(ods(workbook(100)))).isEmpty();
        assertThat(errorsOf(ods(workbook(101)))).containsExactly("too-much-data");
    }

    @ParameterizedTest
    @CsvSource({"29, 30", "30,"})
    void aHeaderIsFoundInTheFirst30Rows(int titles, Integer line) {
        preview(utf8("Llista;;\n".repeat(titles) + "Nom;Posicions;Alçada\nOna;dosos;120"))
                .body("layout.headerLine", equalTo(line));
    }

    @Test
    void aCollaAtItsLimitOfTemplatesCanReplaceOneButNotAddOne() {
        for (int i = 0; i < MAX_TEMPLATES; i++) {
            putTemplate("own" + i, 1).statusCode(200);
        }

        putTemplate("own0", 2).statusCode(200);
        putTemplate("another", 1).spec(problem(409, "too-many-templates", "3"));
        colla.request().get("/castells").then().body("findAll { it.own }", hasSize(MAX_TEMPLATES));
    }

    @Test
    void aTemplateHasAtMost1000People() {
        putTemplate("wide", 1000).statusCode(200);
        putTemplate("wide", 1001).spec(problem(400, "invalid-template", "1000"));
    }

    @Test
    void aTemplateHasAtMost100Entries() {
        IntFunction<ValidatableResponse> put = entries -> colla.request()
                .contentType(ContentType.JSON)
                .body(Map.of(
                        "trunk", Collections.nCopies(entries, Map.of("position", "baixos", "floor", 1, "count", 1))))
                .put("/castells/long")
                .then();

        put.apply(100).statusCode(200);
        put.apply(101).spec(problem(400, "invalid-template", "100 entries"));
    }

    @Test
    void aCollaHasAtMost1000WordsOfItsOwn() {
        IntFunction<ValidatableResponse> put = words -> colla.request()
                .contentType(ContentType.JSON)
                .body(Map.of("synonyms", Map.of("baixos", Collections.nCopies(words, "sota"))))
                .put("/synonyms")
                .then();

        put.apply(1000).statusCode(200);
        put.apply(1001).spec(problem(400, "invalid-synonyms", "1000"));
    }

    @Test
    void aSlotListsAtMost50Substitutes() {
        putTemplate("one", 1).statusCode(200);

        colla.with(repeat(52, "P%d baixos\n"))
                .post("/lineups", Map.of("castell", "one"))
                .body("slots[0].substitutes", hasSize(50));
    }

    @Test
    void uploadsAreListedByTheHundredNewestFirst() {
        Sql.run("""
                insert into upload (id, colla_id, filename, uploaded_at, status, problems)
                select gen_random_uuid(), ?::uuid, age::text, now() - age * interval '1 second', 'REJECTED', '[]'
                from generate_series(1, 101) age""", colla.id());

        colla.request().get("/uploads").then().body("", hasSize(100), "filename[0]", equalTo("1"));
        colla.request().get("/uploads?offset=100").then().body("filename", equalTo(List.of("101")));
    }

    @Test
    void versionsAreListedByTheHundredNewestFirst() {
        for (int i = 0; i < 101; i++) {
            colla.add("P" + i, "pinya").statusCode(200);
        }

        colla.request().get("/versions").then().body("", hasSize(100), "version[0]", equalTo(101));
        colla.request().get("/versions?offset=100").then().body("version", equalTo(List.of(1)));
    }

    @Test
    void aKeyIsKeptFor24Hours() {
        Sql.run("delete from stored_answer");

        colla.request()
                .header("Idempotency-Key", "k".repeat(16))
                .post("/read-token")
                .then()
                .statusCode(200);

        assertThat(Sql.run("select round(extract(epoch from expires_at - now()) / 3600) from stored_answer"))
                .containsExactly("24");
    }

    private ValidatableResponse putTemplate(String name, int people) {
        return colla.request()
                .contentType(ContentType.JSON)
                .body(Map.of("trunk", List.of(Map.of("position", "baixos", "floor", 1, "count", people))))
                .put("/castells/{name}", name)
                .then();
    }

    private List<String> errorsOf(String file) {
        return errorsOf(utf8(file));
    }

    private List<String> errorsOf(byte[] file) {
        return preview(file).extract().path("problems.findAll { it.severity == 'error' }.code");
    }

    private ValidatableResponse preview(byte[] file) {
        return colla.request().body(file).post("/preview").then().statusCode(200);
    }

    private static String repeat(int count, String numbered) {
        return IntStream.range(0, count).mapToObj(numbered::formatted).collect(Collectors.joining());
    }

    private static String workbook(int sheets) {
        return "<document><body><spreadsheet>" + repeat(sheets, ROSTER_SHEET) + "</spreadsheet></body></document>";
    }

    private static byte[] ods(String content) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            zip.putNextEntry(new ZipEntry("content.xml"));
            zip.write(utf8(content));
        }
        return file.toByteArray();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
