package cat.placa.castellers.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class StoredDictionaryTest {
    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with("Zoe baixos vents\nÀlex baixos");
    }

    @Test
    void theDictionaryIsReadFromItsRows() {
        assertThat(stored()).containsExactly("baixos {Àlex,Zoe}", "vents {Zoe}");

        Sql.run("update dictionary_entry set names = '{Iu}' where colla_id = ?::uuid", colla.id());
        assertThat(colla.dictionary()).isEqualTo("{\"baixos\":[\"Iu\"],\"vents\":[\"Iu\"]}");
    }

    @Test
    void afterAnyChangeItEqualsTheOneDerivedFromTheVersion() {
        Random random = new Random(1);
        List<String> names = List.of("Zoe", "Àlex", "alex", "Iu", "Ona");
        List<String> positions = List.of("baixos", "vents", "àguila", "dosos");
        for (int step = 0; step < 40; step++) {
            String name = names.get(random.nextInt(names.size()));
            Map<String, Object> person = Map.of(
                    "name",
                    names.get(random.nextInt(names.size())),
                    "positions",
                    positions.stream().filter(position -> random.nextBoolean()).toList());
            switch (random.nextInt(6)) {
                case 0 ->
                    colla.request().contentType(ContentType.JSON).body(person).put("/people/{name}", name);
                case 1 -> colla.request().delete("/people/{name}", name);
                case 2 -> colla.post("/erasures", Map.of("name", name));
                case 3 -> colla.request().post("/versions/{version}/restore", 1 + random.nextInt(colla.version()));
                default -> colla.post("/people", person);
            }

            JsonPath derived =
                    colla.request().get("/positions?version=" + colla.version()).jsonPath();
            assertThat(colla.dictionary())
                    .isEqualTo(
                            new ObjectMapper().valueToTree(derived.getMap("")).toString());
            assertThat(stored()).hasSameSizeAs(derived.getMap("").keySet());
            colla.request()
                    .get()
                    .then()
                    .body(
                            "people",
                            equalTo(colla.request()
                                    .get("/people")
                                    .jsonPath()
                                    .getList("")
                                    .size()));
        }
    }

    @Test
    void theCollesOfTheFirstReleaseGetTheirDictionaries() {
        await().untilAsserted(() -> assertThat(Sql.run("""
                select exists (select from dictionary_entry where colla_id = v.colla_id) from roster_version v
                where number = 1 and created_at < (select installed_on from flyway_schema_history where version = '2')""")).containsOnly("t"));
    }

    private List<String> stored() {
        return Sql.run(
                "select position || ' ' || names::text from dictionary_entry where colla_id = ?::uuid order by position",
                colla.id());
    }
}
