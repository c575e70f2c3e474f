package cat.placa.castellers.gathering;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class GatheringsTest {

    @Test
    void aGatheringIsPlannedChangedListedAndDeleted() {
        CollaClient colla = CollaClient.create();
        GatheringClient gathering = GatheringClient.tomorrow(colla);
        gathering
                .put(
                        "",
                        Map.of("kind", "performance", "startsAt", "2020-06-24T12:00:00+02:00", "title", " Sant  Joan "))
                .body("title", equalTo("Sant Joan"), "startsAt", equalTo("2020-06-24T10:00:00Z"), "place", nullValue());
        String later = GatheringClient.tomorrow(colla).id();

        colla.request().get("/gatherings").then().body("id", contains(later, gathering.id()));
        colla.request()
                .queryParam("to", "2021-01-01T00:00:00Z")
                .get("/gatherings")
                .then()
                .body("id", contains(gathering.id()));
        gathering.request().delete().then().statusCode(204);
        gathering.get("").spec(problem(404, "gathering-not-found"));
    }

    @Test
    void aListWithoutAPeriodHasEveryGathering() {
        CollaClient colla = CollaClient.create();
        for (String time : List.of("1900-01-01T00:00:00+02:00", "2999-12-31T23:00:00-05:00")) {
            colla.post("/gatherings", Map.of("kind", "rehearsal", "startsAt", time))
                    .statusCode(201);
        }

        colla.request().get("/gatherings").then().body("", hasSize(2));
    }

    @Test
    void badInputNamesItsCauseAndStoresNothing() {
        CollaClient colla = CollaClient.create();
        for (Object time : List.of("2027-03-05T20:00", "tomorrow", 1800000000, "+999999-01-01T00:00:00Z", Map.of())) {
            colla.post("/gatherings", Map.of("kind", "rehearsal", "startsAt", time))
                    .spec(problem(400, "invalid-field", "startsAt", "offset"));
        }
        colla.post("/gatherings", Map.of("kind", "party", "startsAt", "2027-03-05T20:00Z"))
                .spec(problem(400, "invalid-field", "rehearsal"));
        colla.post("/gatherings", Map.of("kind", "rehearsal", "startsAt", "2027-03-05T20:00Z", "place", "a\0b"))
                .spec(problem(400, "invalid-field", "place"));
        colla.request().get("/season?from=june").then().spec(problem(400, "invalid-parameter", "from"));
        colla.request().get("/gatherings").then().body("", hasSize(0));

        IntStream.range(0, 5).forEach(i -> GatheringClient.tomorrow(colla));
        colla.post("/gatherings", Map.of("kind", "rehearsal", "startsAt", "2027-03-05T20:00Z"))
                .spec(problem(409, "too-many-gatherings"));
    }

    @Test
    void whatSomeoneSaidAndWhetherTheyCameAreTwoFactsThatFollowARename() {
        GatheringClient gathering =
                GatheringClient.tomorrow(CollaClient.create().with(GatheringClient.PEOPLE));
        gathering.set("Ona", "answer", "no");
        gathering.set("Ona", "present", true);
        gathering.set("Pau", "present", false);
        gathering
                .colla()
                .request()
                .contentType(ContentType.JSON)
                .body(Map.of("name", "Abril", "positions", List.of("segons")))
                .put("/people/Ona")
                .then()
                .statusCode(200);

        gathering
                .get("/attendance")
                .body("name", contains("Abril", "Bru", "Iu", "Laia", "Pau", "Roc"))
                .body("[0].answer", equalTo("no"), "findAll { it.present }.name", contains("Abril"))
                .body("findAll { it.droppedOut }.name", contains("Pau"));
        gathering.put("/attendance/" + gathering.idOf("Pau"), Map.of()).spec(problem(400, "missing-field"));
        gathering
                .put("/attendance/" + UUID.randomUUID(), Map.of("present", true))
                .spec(problem(404, "person-not-found"));
    }

    @Test
    void aGuestJoinsOneGatheringOnly() {
        GatheringClient gathering = GatheringClient.withEveryonePresent();
        gathering.set("Ona", "present", false);
        gathering.post("/guests", Map.of("name", "Ona", "height", 140)).spec(problem(409, "name-taken"));
        gathering.post("/guests", Map.of("name", "Aina", "height", 1.4)).spec(problem(400, "invalid-height"));
        List<String> tooMany =
                IntStream.rangeClosed(0, 50).mapToObj(i -> "p" + i).toList();
        gathering
                .post("/guests", Map.of("name", "Aina", "height", 140, "positions", tooMany))
                .spec(problem(400, "too-many-positions"));
        String guest = gathering
                .post("/guests", Map.of("name", "Aina", "height", 140, "positions", List.of("segons")))
                .statusCode(201)
                .body("present", equalTo(true))
                .extract()
                .path("person");
        String lineup = gathering.add("pd4");
        assertThat(gathering.names(lineup)).contains("Aina");
        GatheringClient.tomorrow(gathering.colla()).get("/attendance").body("", hasSize(6));

        gathering.colla().add("Aina", "pinya");
        assertThat(gathering.names(lineup)).contains("Aina (2)");
        gathering.request().delete("/guests/" + guest).then().statusCode(204);
        assertThat(gathering.names(lineup).get(1)).isNull();
    }

    @Test
    void theSeasonCountsAttendancePlacesAndResults() {
        GatheringClient gathering = GatheringClient.withEveryonePresent();
        GatheringClient coming = GatheringClient.tomorrow(gathering.colla());
        Map.of("descarregat", "pd4", "carregat", "pd4c", "intent", "ipd4", "intent-desmuntat", "idpd4")
                .forEach((result, written) -> gathering
                        .put(gathering.add("pd4") + "/result", Map.of("result", result))
                        .body("written", equalTo(written)));
        gathering.add("pd4");

        gathering
                .colla()
                .request()
                .get("/season")
                .then()
                .body("rehearsals", equalTo(1), "performances", equalTo(0))
                .body("people.find { it.name == 'Ona' }.places", equalTo(Map.of("segons", 4)))
                .body("people.find { it.name == 'Roc' }.rehearsals", equalTo(1))
                .body(
                        "castells[0].results",
                        equalTo(Map.of("descarregat", 1, "carregat", 1, "intent", 1, "intent-desmuntat", 1)));
        List.of("Bru", "Ona", "Iu").forEach(name -> coming.set(name, "answer", "yes"));
        coming.get("/repertoire").body("castells.find { it.castell == 'pd4' }.missing", equalTo(1));
    }

    @Test
    void anErasureReachesAttendanceLineupsGuestsAndTokens() {
        GatheringClient gathering = GatheringClient.withEveryonePresent();
        String name = "Guest " + UUID.randomUUID();
        String guest = gathering
                .request()
                .header("Idempotency-Key", "guest")
                .body(Map.of("name", name, "height", 140))
                .post("/guests")
                .then()
                .extract()
                .path("person");
        String ona = gathering.idOf("Ona");
        String token = gathering.memberToken("Ona");
        String lineup = gathering.add("pd4");
        assertThat(Sql.everything()).contains(ona, guest, name);

        gathering.colla().post("/erasures", Map.of("name", "Ona")).statusCode(200);
        gathering.colla().post("/erasures", Map.of("name", name)).statusCode(200);

        assertThat(Sql.everything()).doesNotContain(ona, guest, name);
        gathering.get(lineup).body("slots[1].name", nullValue(), "revision", equalTo(2));
        gathering.colla().withToken(token).request().get("/me").then().spec(problem(401, "wrong-token"));
        gathering.colla().request().delete().then().statusCode(204);
        assertThat(Sql.everything()).doesNotContain(gathering.id());
    }
}
