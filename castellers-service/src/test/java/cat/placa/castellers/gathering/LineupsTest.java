package cat.placa.castellers.gathering;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class LineupsTest {
    private static final Map<String, String> SWAP = Map.of("first", "segons.2.1", "second", "terços.3.1");

    private GatheringClient gathering;
    private String lineup;

    @BeforeEach
    void draftAPilar() {
        gathering = GatheringClient.withEveryonePresent();
        lineup = gathering.add("p4");
    }

    @Test
    void aDraftUsesThoseWhoSaidYesUntilSomeoneIsCheckedIn() {
        GatheringClient next = GatheringClient.tomorrow(gathering.colla());
        List.of("Pau", "Ona", "Iu", "Laia").forEach(name -> next.set(name, "answer", "yes"));
        String drafted = next.add("pd4");
        assertThat(next.names(drafted)).containsExactly("Pau", "Ona", "Iu", "Laia");

        next.set("Bru", "present", true);
        next.get(drafted).body("slots[0].absence", equalTo("not-arrived"), "dropouts", equalTo(0));
        next.get(drafted + "/repair").body("moves", hasSize(0));
        next.get(drafted + "/repair?replaceNotArrived=true").body("vacant", equalTo(3));
        assertThat(next.names(next.add("pd4"))).containsExactly("Bru", null, null, null);
    }

    @Test
    void aDraftStartsFromTheLastLineupOfThatCastell() {
        String spare = gathering.names(lineup).get(0).equals("Bru") ? "Pau" : "Bru";
        gathering
                .post(lineup + "/place", Map.of("slot", "baixos.1.1", "person", gathering.idOf(spare)))
                .statusCode(200);

        GatheringClient next = GatheringClient.tomorrow(gathering.colla());
        List.of("Bru", "Pau", "Ona", "Iu", "Laia").forEach(name -> next.set(name, "answer", "yes"));
        next.get(next.add("pd4")).body("slots[0].name", equalTo(spare), "slots[0].pinned", equalTo(false));
    }

    @Test
    void aDropoutIsMarkedAndRepairedOnlyWhenAsked() {
        List<String> before = gathering.names(lineup);
        String spare = before.get(0).equals("Bru") ? "Pau" : "Bru";
        gathering.set(before.get(0), "present", false);

        gathering
                .get(lineup)
                .body(
                        "slots.name",
                        equalTo(before),
                        "slots[0].absence",
                        equalTo("dropped-out"),
                        "revision",
                        equalTo(1));
        gathering.get("/castells").body("dropouts", contains(1));
        gathering
                .get(lineup + "/repair")
                .body("moves.name", contains(before.get(0), spare), "moves[1].to.id", equalTo("baixos.1.1"));
        gathering
                .post(lineup + "/place", Map.of("slot", "segons.2.1", "person", gathering.idOf(before.get(0))))
                .spec(problem(409, "person-unavailable"));
        gathering.post(lineup + "/repair", Map.of()).body("slots[0].name", equalTo(spare), "dropouts", equalTo(0));
    }

    @Test
    void someoneWhoLeavesTheRosterKeepsTheirPlaceInHistory() {
        gathering.colla().request().delete("/people/Ona").then().statusCode(200);
        gathering
                .get(lineup)
                .body(
                        "slots[1].name",
                        equalTo("Ona"),
                        "slots[1].absence",
                        equalTo("dropped-out"),
                        "feasible",
                        equalTo(false));
        gathering.put(lineup + "/result", Map.of("result", "descarregat")).statusCode(200);
        gathering.get(lineup).body("slots[1].name", equalTo("Ona"), "slots[1].absence", nullValue());
    }

    @Test
    void aLeaverAndTheirNamesakeAreToldApartWhereverTheyAreShown() {
        String leaver = gathering.idOf("Ona");
        gathering.colla().request().delete("/people/Ona").then().statusCode(200);
        gathering.colla().add("Aina", "segons");
        gathering.set("Aina", "present", true);
        gathering
                .colla()
                .request()
                .contentType(ContentType.JSON)
                .body(Map.of("name", "Ona", "positions", List.of("segons")))
                .put("/people/Aina")
                .then()
                .statusCode(200);
        gathering.put(lineup + "/published", Map.of("published", true)).statusCode(200);

        gathering
                .get(lineup)
                .body(
                        "slots[1].name",
                        equalTo("Ona (2)"),
                        "slots[1].person",
                        equalTo(leaver),
                        "slots[1].substitutes",
                        contains("Ona"));
        gathering.get(lineup + "/repair").body("moves.name", contains("Ona (2)", "Ona"));
        assertThat(gathering.as(gathering.displayToken()).names(lineup)).contains("Ona (2)");
        gathering
                .colla()
                .withToken(gathering.memberToken("Iu"))
                .request()
                .get("/me")
                .then()
                .body("gatherings[0].castells[0].beside.name", contains("Ona (2)", "Laia"));
        assertThat(gathering.post(lineup + "/repair", Map.of()).extract().<String>path("slots[1].name"))
                .isEqualTo("Ona");
    }

    @Test
    void ofEditsFromOneRevisionOnlyOneApplies() {
        String tag = gathering.get(lineup).extract().header("ETag");
        List<Integer> statuses = AtOnce.run(
                6,
                device -> gathering
                        .request()
                        .header("If-Match", tag)
                        .body(SWAP)
                        .post(lineup + "/swap")
                        .statusCode());

        assertThat(statuses).containsExactlyInAnyOrder(200, 412, 412, 412, 412, 412);
        gathering
                .get(lineup)
                .header("ETag", "\"2\"")
                .body("slots[1].name", equalTo("Iu"), "slots[1].lacksPosition", equalTo(true));
    }

    @Test
    void aRepeatedEditHasNoSecondEffect() {
        for (int attempt = 0; attempt < 2; attempt++) {
            gathering
                    .request()
                    .headers("If-Match", "\"1\"", "Idempotency-Key", "once")
                    .body(SWAP)
                    .post(lineup + "/swap")
                    .then()
                    .body("revision", equalTo(2), "slots[1].name", equalTo("Iu"));
        }
    }

    @Test
    void onlyAChangeOfPlacesOrPinsMakesOtherEditsStale() {
        gathering.post(lineup + "/repair", Map.of()).body("revision", equalTo(1));
        gathering.put(lineup + "/published", Map.of("published", true)).body("revision", equalTo(1));
        gathering.put(lineup + "/result", Map.of("result", "intent")).body("revision", equalTo(1));

        gathering
                .post(lineup + "/pin", Map.of("slot", "segons.2.1", "pinned", true))
                .body("revision", equalTo(2));
    }

    @Test
    void levellingKeepsThePinsAndOnlyThose() {
        gathering.post(lineup + "/swap", SWAP).statusCode(200);
        gathering.request().post(lineup + "/level").then().body("slots[1].name", equalTo("Iu"));
        SWAP.values()
                .forEach(slot -> gathering
                        .post(lineup + "/pin", Map.of("slot", slot, "pinned", false))
                        .statusCode(200));
        gathering.request().post(lineup + "/level").then().body("slots[1].name", equalTo("Ona"));
    }

    @Test
    void aBadEditChangesNothing() {
        gathering
                .post(lineup + "/swap", Map.of("first", "baixos.1.1", "second", "baixos.1.2"))
                .spec(problem(400, "unknown-slot", "baixos.1.2"));
        gathering
                .post(lineup + "/swap", Map.of("first", "baixos.1.1", "second", "enxaneta.4.1"))
                .spec(problem(409, "cannot-stand-there"));
        gathering
                .post(lineup + "/place", Map.of("slot", "baixos.1.1", "person", "Roc"))
                .spec(problem(400, "invalid-field", "person"));
        gathering
                .post(lineup + "/place", Map.of("slot", "baixos.1.1", "person", UUID.randomUUID()))
                .spec(problem(404, "person-not-found"));
        gathering.post("/castells", Map.of("castell", "3d12")).spec(problem(400, "unknown-castell"));
        gathering.put(lineup + "/order", Map.of("order", 2)).spec(problem(400, "invalid-field", "order"));
        GatheringClient.tomorrow(gathering.colla()).get(lineup).spec(problem(404, "lineup-not-found"));
        gathering.get("/castells").body("revision", contains(1));
    }

    @Test
    void theListKeepsItsOrderThroughMovesAndDeletions() {
        String second = gathering.add("pd5");
        gathering.put(gathering.add("2d6") + "/order", Map.of("order", 1)).statusCode(200);
        gathering.get("/castells").body("castell", contains("2d6", "pd4", "pd5"));
        gathering.request().delete(lineup).then().statusCode(204);
        gathering.get("/castells").body("order", contains(1, 2));
        gathering.get(second).body("order", equalTo(2));
    }

    @Test
    void aDisplayAndAMemberSeeOnlyWhatIsPublishedAndNoHeights() {
        GatheringClient display = gathering.as(gathering.displayToken());
        CollaClient member = gathering.colla().withToken(gathering.memberToken("Ona"));
        display.get("/castells").body("", hasSize(0));
        display.get(lineup).spec(problem(404, "lineup-not-found"));
        member.request().get("/me").then().body("name", equalTo("Ona"), "gatherings[0].castells", hasSize(0));

        gathering.put(lineup + "/published", Map.of("published", true)).statusCode(200);

        assertThat(display.get(lineup).extract().asString())
                .contains("Laia")
                .doesNotContain("height", "spread", "lean", "warnings", "substitutes", "person", "Roc");
        ValidatableResponse agenda = member.request()
                .get("/me")
                .then()
                .body("gatherings[0].castells[0].slot.id", equalTo("segons.2.1"))
                .body("gatherings[0].castells[0].beside.relation", contains("below", "above"));
        assertThat(agenda.extract().asString()).contains("Iu").doesNotContain("height", "Laia", "Roc");
    }
}
