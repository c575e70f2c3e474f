package cat.placa.castellers.gathering;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class RoundsAndTrialsTest {
    private GatheringClient gathering;

    @BeforeEach
    void gather() {
        gathering = GatheringClient.ofAWholeColla();
    }

    @Test
    void aRoundIsOrdinaryLineupsInWhichNobodyStandsTwice() {
        Map<String, Object> request = Map.of("castells", List.of("p4", "pd4"), "cordons", 3, "label", "de comiat");
        JsonPath round = null;
        for (int attempt = 0; attempt < 2; attempt++) {
            round = gathering
                    .request()
                    .header("Idempotency-Key", "once")
                    .body(request)
                    .post("/rounds")
                    .then()
                    .statusCode(201)
                    .body("lineups.missing", contains(0, 0))
                    .extract()
                    .jsonPath();
        }

        List<String> standing = round.getList("lineups.slots.flatten().findAll { it.name }.name");
        assertThat(standing).doesNotHaveDuplicates();
        assertThat(round.<String>getList("lineups.unplaced.flatten()"))
                .isNotEmpty()
                .doesNotContainAnyElementsOf(standing);
        assertThat(round.getInt("lineups.slots.flatten().cordo.max()")).isEqualTo(3);
        gathering
                .get("/castells")
                .body("castell", contains("pd4", "pd4"), "order", contains(1, 2))
                .body("round", everyItem(equalTo(round.getString("round"))), "label", everyItem(equalTo("de comiat")));
    }

    @Test
    void placingSomeoneTakesThemFromTheOtherLineupUntilItIsUndone() {
        JsonPath round = gathering
                .post("/rounds", Map.of("castells", List.of("pd4", "pd4")))
                .extract()
                .jsonPath();
        String first = "/castells/" + round.getString("lineups[0].id");
        String second = "/castells/" + round.getString("lineups[1].id");
        String baix = round.getString("lineups[1].slots[0].person");

        gathering
                .post(first + "/place", Map.of("slot", "baixos.1.1", "person", baix))
                .statusCode(200);
        gathering.get(second).body("slots[0].person", nullValue(), "revision", equalTo(2));
        gathering.get(second + "/repair").body("moves.person", not(hasItem(baix)), "vacant", equalTo(0));

        gathering
                .request()
                .post(first + "/undo")
                .then()
                .body("slots[0].person", equalTo(round.getString("lineups[0].slots[0].person")));
        gathering.get(second).body("slots[0].person", equalTo(baix));
    }

    @Test
    void nobodyIsTakenFromALineupThatHasAResult() {
        JsonPath round = gathering
                .post("/rounds", Map.of("castells", List.of("pd4", "pd4")))
                .extract()
                .jsonPath();
        String first = "/castells/" + round.getString("lineups[0].id");
        String second = "/castells/" + round.getString("lineups[1].id");
        String baix = round.getString("lineups[1].slots[0].person");
        gathering.put(second + "/result", Map.of("result", "descarregat")).statusCode(200);

        gathering
                .post(first + "/place", Map.of("slot", "baixos.1.1", "person", baix))
                .spec(problem(409, "has-result"));

        gathering.get(second).body("slots[0].person", equalTo(baix));
    }

    @Test
    void aTrialFillsThePlacesThatItsLineupDidNotHave() {
        String net = gathering.add("4d7");

        String whole = gathering.add(Map.of("from", net.substring("/castells/".length()), "pinya", "full"));

        assertThat(gathering.names(whole))
                .doesNotContainNull()
                .containsAll(gathering.names(net))
                .hasSizeGreaterThan(60);
    }

    @Test
    void aFolreStandsOnlyInATrialThatHasAPinya() {
        String whole = gathering.add(Map.of("castell", "2d8f", "nucleus", true));
        JsonPath drafted = gathering.get(whole).extract().jsonPath();

        String net = gathering.add(Map.of("from", drafted.getString("id")));
        String again = gathering.add(Map.of("from", net.substring("/castells/".length()), "nucleus", true));

        assertThat(gathering.names(net))
                .hasSize(14)
                .isEqualTo(drafted.getList("slots.findAll { it.floor > 0 && it.position != 'folre' }.name"));
        assertThat(gathering.get(again).extract().jsonPath().getList("slots.id"))
                .contains("folre.2.3")
                .isEqualTo(drafted.getList("slots.id"));
    }

    @Test
    void aStoredLineupThatSaysNothingOfItsFolreKeepsIt() {
        String trunk = gathering.add(Map.of("castell", "2d8f"));
        List<String> before = gathering.names(trunk);

        assertThat(Sql.run(
                        "update lineup set blueprint = blueprint - 'withoutFolre' where gathering_id = ?::uuid returning castell",
                        gathering.id()))
                .hasSize(1);

        gathering.get(trunk).body("slots.position", hasItem("folre"));
        assertThat(gathering.names(trunk)).isEqualTo(before);
    }

    @Test
    void aBadRoundAddsNothing() {
        gathering.post("/rounds", Map.of("castells", List.of())).spec(problem(400, "invalid-field", "castells"));
        gathering.post("/rounds", Map.of("castells", List.of("pd4", "3d12"))).spec(problem(400, "unknown-castell"));
        gathering
                .post("/rounds", Map.of("castells", List.of("pd4"), "cordons", 10))
                .spec(problem(400, "invalid-field", "cordons"));
        gathering
                .post("/rounds", Map.of("castells", Collections.nCopies(11, "pd4")))
                .spec(problem(409, "too-many-castells"));

        gathering.get("/castells").body("", hasSize(0));
    }

    @Test
    void aTrialCopiesItsPartOfTheLineupAndIsCountedApart() {
        JsonPath whole = gathering
                .post("/castells", Map.of("castell", "4d7", "pinya", "full"))
                .extract()
                .jsonPath();
        String from = whole.getString("id");

        String net = gathering.add(Map.of("from", from));
        String toQuarts = gathering.add(Map.of("from", from, "upToFloor", 4, "pinya", "full"));
        String pinya = gathering.add(Map.of("from", from, "upToFloor", 1, "pinya", "full"));

        gathering.get("/castells").body("castell", contains("4d7", "4d7 net", "4d7 fins a quarts", "pinya de 4d7"));
        Map.of(net, "it.floor > 0", toQuarts, "it.floor <= 4", pinya, "it.floor <= 1")
                .forEach((trial, part) -> assertThat(gathering.names(trial))
                        .isEqualTo(whole.getList("slots.findAll { %s }.name".formatted(part))));
        gathering.put(net + "/result", Map.of("result", "intent")).body("written", equalTo("i4d7 net"));
        gathering
                .put("/castells/" + from + "/result", Map.of("result", "carregat"))
                .statusCode(200);
        gathering.season().body("castells.castell", contains("4d7", "4d7 net"));
    }

    @Test
    void aBadTrialAddsNothing() {
        String from = gathering.add("pd4").substring("/castells/".length());

        gathering.post("/castells", Map.of("from", from, "upToFloor", 5)).spec(problem(400, "invalid-field", "1 to 4"));
        gathering.post("/castells", Map.of("from", from, "castell", "4d7")).spec(problem(400, "invalid-field", "pd4"));
        gathering
                .post("/castells", Map.of("castell", "pd4", "upToFloor", 2))
                .spec(problem(400, "missing-field", "from"));
        gathering.post("/castells", Map.of()).spec(problem(400, "missing-field", "castell"));
        GatheringClient.tomorrow(gathering.colla())
                .post("/castells", Map.of("from", from))
                .spec(problem(404, "lineup-not-found"));

        gathering.get("/castells").body("", hasSize(1));
    }

    @Test
    void aLabelIsFreeTextThatCanBeChanged() {
        String pilar = gathering.add(Map.of("castell", "pd4", "label", " caminant "));
        gathering.get(pilar).body("label", equalTo("caminant"));

        gathering.put(pilar + "/label", Map.of("label", "x".repeat(5000))).spec(problem(400, "invalid-field", "label"));
        gathering.put(pilar + "/label", Map.of()).body("label", nullValue());
    }
}
