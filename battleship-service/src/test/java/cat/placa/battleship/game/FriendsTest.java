package cat.placa.battleship.game;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What surrounds a game between people: the invite, names, the score, calling it off, clocks and hints. */
@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FriendsTest {
    private static final Map<String, Object> TIMED =
            Map.of("size", 5, "fleet", List.of(2, 1), "turnSeconds", 600, "placementSeconds", 600);

    @Test
    void anInviteShowsItsRulesUntilItIsUsed() {
        Player host = Player.create(Map.of("opponent", "human", "rules", TIMED, "nickname", "Anna"));
        Player invited = host.withToken(host.invite());

        invited.request()
                .get("/invitation")
                .then()
                .body("hostNickname", equalTo("Anna"), "rules.turnSeconds", equalTo(600));
        host.look().body("status", equalTo("waiting"), "secondsLeft", nullValue());
        host.request().get("/invitation").then().spec(problem(401, "wrong-invite"));
        host.guest();
        invited.request().get("/invitation").then().spec(problem(409, "seat-taken"));
    }

    @Test
    void rematchesKeepTheNicknamesAndTheScore() {
        Player host = Player.create(Map.of("opponent", "human", "rules", TIMED, "nickname", " Nu\u0301ria "));
        Player guest = host.withToken(host.post("/join", Map.of("invite", host.invite(), "nickname", "<b>Pau</b>"))
                .extract()
                .path("token"));

        guest.post("/resign", "").body("score", equalTo(score(0, 1)));
        host = rematch(host);
        host.post("/cancel", "").body("score", equalTo(score(1, 0)));
        host = rematch(host);
        host.place(Player.FLEET);
        runOut(host);
        host = rematch(host);
        guest.in(host.game()).post("/resign", "");
        host = rematch(host);

        host.post("/resign", "")
                .body(
                        "score",
                        equalTo(score(2, 1)),
                        "yourNickname",
                        equalTo("Núria"),
                        "opponentNickname",
                        equalTo("<b>Pau</b>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\\u0000b", "two\\nlines", "\\ud83d", "\\u202Eabc", "1234567890123456789012345678901"})
    void aNicknameThatCannotBeShownIsRefusedAndTheInviteStillWorks(String json) {
        Player host = Player.host(Player.TINY);

        host.post("/join", "{\"invite\": \"%s\", \"nickname\": \"%s\"}".formatted(host.invite(), json))
                .spec(problem(400, "invalid-nickname"));
        host.post("/join", Map.of("invite", host.invite(), "nickname", "🚢".repeat(30)))
                .statusCode(200);
    }

    @ParameterizedTest
    @CsvSource({"/cancel,", "/resign, opponent"})
    void endingAGameBeforePlayRevealsNoFleet(String route, String winner) {
        Player host = Player.host(Player.TINY);
        Player guest = host.guest();
        host.place(Player.FLEET);

        guest.post(route, "")
                .body(
                        "status",
                        equalTo("finished"),
                        "winner",
                        equalTo(winner),
                        "opponentBoard.ships",
                        empty(),
                        "opponentBoard.cells.flatten().unique()",
                        equalTo(List.of("-")));
        guest.request().get("/review").then().body("opponentFleet", empty());
        assertThat(host.eventNames()).containsExactly("joined", "placed", "finished");
    }

    @Test
    void theComputerKeepsItsSaltIfPlayNeverStarts() {
        Player.create(Map.of("opponent", "computer"))
                .post("/resign", "")
                .body("opponentBoard.ships", empty(), "fairness.salt", nullValue());
    }

    @Test
    void aGameInPlayCannotBeCancelled() {
        Player host = Player.playing(Player.TINY, Player.FLEET).get(0);

        host.post("/cancel", "").spec(problem(409, "already-started", "Resign"));
        host.look().body("status", equalTo("playing"));
    }

    @Test
    void whoeverNeverPlacesLosesWithNoRequest() {
        Player host = Player.host(Map.of("size", 5, "fleet", List.of(2, 1), "placementSeconds", 1));
        host.place(Player.FLEET);
        Player guest = host.guest();

        assertThat(Player.values("data", guest.follow()))
                .last()
                .isEqualTo("{\"winner\":\"opponent\",\"endedBy\":\"timeout\"}");
        guest.look().body("opponentBoard.ships", empty());
    }

    @Test
    void nobodyWinsIfNeitherPlaces() {
        Player guest = Player.host(TIMED).guest();
        runOut(guest);

        guest.look().body("endedBy", equalTo("timeout"), "winner", nullValue());
    }

    @Test
    void placingAgainDoesNotRestartTheClock() {
        Player guest = Player.host(TIMED).guest();
        Sql.run("update game set deadline_millis = deadline_millis - 300000 where id = ?::uuid", guest.game());

        guest.place(Player.FLEET).body("secondsLeft", lessThan(301f));
    }

    @Test
    void thePlacementClockStopsWhenUntimedPlayStarts() {
        Player.playing(Map.of("size", 5, "fleet", List.of(2, 1), "placementSeconds", 600), Player.FLEET)
                .get(0)
                .look()
                .body("status", equalTo("playing"), "secondsLeft", nullValue());
    }

    @Test
    void readsAfterTheClockHasRunOutAllSayFinished() {
        Player host = Player.playing(TIMED, Player.FLEET).get(0);
        runOut(host);

        assertThat(AtOnce.run(8, i -> host.look().extract().<String>path("winner")))
                .containsOnly("opponent");
        assertThat(host.eventNames()).containsOnlyOnce("finished");
    }

    @Test
    void hintsAreOffAgainstAPersonUnlessTheRulesSayOtherwise() {
        Player.host(Player.TINY).look().body("rules.hints", equalTo(false));
        Player.host(Map.of("hints", true)).look().body("rules.hints", equalTo(true));
        Player.create(Map.of("opponent", "computer")).look().body("rules.hints", equalTo(true));
    }

    @Test
    void theReviewMarksDownNoShotThatAdviceGave() {
        List<Player> players =
                Player.playing(Map.of("size", 7, "fleet", List.of(2, 1)), "3,5,2,vertical;6,0,1,vertical");
        JsonPath game = players.get(0).look().extract().jsonPath();
        for (int turn = 0; game.getString("status").equals("playing"); turn++) {
            Player player = players.get(turn % 2);
            Map<String, Object> query = Map.of(
                    "rules",
                    game.getMap("rules"),
                    "shots",
                    player.look().extract().path("opponentBoard.shots"));
            Map<String, Integer> hint = given().contentType(ContentType.JSON)
                    .body(query)
                    .post("/api/v1/advice")
                    .path("best");
            game = player.post("/shots", hint)
                    .statusCode(200)
                    .extract()
                    .jsonPath()
                    .setRootPath("game");
        }

        players.get(0)
                .request()
                .get("/review")
                .then()
                .body(
                        "shots", hasSize(game.getInt("yourShots") + game.getInt("opponentShots")),
                        "shots.findAll { !it.advised || it.chance != it.bestChance }", empty());
    }

    @Test
    void aRandomFleetIsLegalAndIsNotPlaced() {
        Player host = Player.host(Map.of("preset", "russian"));
        String fleet = host.request().get("/random-fleet").asString();

        host.look().body("yourBoard.ready", equalTo(false));
        host.request().body(fleet).put("/fleet").then().body("yourBoard.ships", hasSize(10));
    }

    private static Player rematch(Player player) {
        return player.in(player.post("/rematch", "").statusCode(200).extract().path("id"));
    }

    private static Map<String, Integer> score(int you, int opponent) {
        return Map.of("you", you, "opponent", opponent);
    }

    private static void runOut(Player player) {
        Sql.run("update game set deadline_millis = 0 where id = ?::uuid", player.game());
    }
}
