package cat.placa.castellers.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.oneOf;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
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
        Set<Integer> applied = new HashSet<>();
        for (int step = 0; step < 60; step++) {
            List<String> members = colla.request().get("/people").path("name");
            String name = members.isEmpty() ? "Nobody" : members.get(random.nextInt(members.size()));
            Map<String, Object> person = Map.of(
                    "name",
                    names.get(random.nextInt(names.size())),
                    "positions",
                    positions.stream().filter(position -> random.nextBoolean()).toList());
            int kind = random.nextInt(6);
            ValidatableResponse change = switch (kind) {
                case 0 -> colla.edit(name, person);
                case 1 -> colla.request().delete("/people/{name}", name).then();
                case 2 -> colla.post("/erasures", Map.of("name", name));
                case 3 ->
                    colla.request()
                            .post("/versions/{version}/restore", 1 + random.nextInt(colla.version()))
                            .then();
                default -> colla.post("/people", person);
            };
            if (change.statusCode(oneOf(200, 404, 409)).extract().statusCode() == 200) {
                applied.add(kind);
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
        assertThat(applied).as("The kinds of change that took effect").hasSize(6);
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
