package cat.placa.battleship.game;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GamesTest {
    @Test
    void twoGamesThatDifferInUnhitShipsLookTheSame() {
        List<String> transcripts = Stream.of("0,0,2,horizontal;4,4,1,vertical", "0,0,2,vertical;4,4,1,vertical")
                .map(fleet -> {
                    List<Player> players = Player.playing(Player.TINY, fleet);
                    Player host = players.get(0);
                    Stream<ValidatableResponse> firstTurn = Stream.of(host.shoot(0, 0), host.shoot(1, 0));
                    players.get(1).shoot(3, 3).statusCode(200);
                    Stream<String> seen = Stream.concat(
                                    firstTurn,
                                    Stream.of(
                                            host.shoot(0, 0),
                                            host.shoot(4, 4),
                                            host.place(Player.FLEET),
                                            host.request().get("/review").then(),
                                            host.post("/rematch", ""),
                                            host.look()))
                            .map(answer -> answer.extract().statusCode()
                                    + answer.extract().asString());
                    try (Stream<String> snapshot = host.follow();
                            Stream<String> events = host.follow("Last-Event-ID", "0")) {
                        return Stream.of(
                                        seen,
                                        snapshot.limit(3),
                                        Player.values("data", events).limit(7))
                                .flatMap(lines -> lines)
                                .collect(Collectors.joining("\n"))
                                .replace(host.game(), "");
                    }
                })
                .toList();

        assertThat(transcripts.get(0))
                .contains("\"sunk\"", "not-your-turn", "snapshot")
                .isEqualTo(transcripts.get(1));
    }

    @ParameterizedTest
    @CsvSource({
        "GET, ''",
        "GET, /events",
        "GET, /review",
        "GET, /random-fleet",
        "PUT, /fleet",
        "POST, /shots",
        "POST, /resign",
        "POST, /cancel",
        "POST, /rematch"
    })
    void noTokenOrAnotherGamesOpensNothing(String method, String route) {
        Player host = Player.host(Player.TINY);

        given().request(method, "/api/v1/games/" + host.game() + route).then().spec(problem(401, "missing-token"));
        for (String token : List.of(host.invite(), Player.host(Player.TINY).token())) {
            host.withToken(token).request().request(method, route).then().spec(problem(401, "wrong-token"));
        }
    }

    @Test
    void aKeyThatCouldBeGuessedTakesNoSeat() {
        Player host = Player.host(Player.TINY);
        Map<String, String> invitation = Map.of("invite", host.invite());

        host.request()
                .header("Idempotency-Key", "k".repeat(15))
                .body(invitation)
                .post("/join")
                .then()
                .spec(problem(400, "invalid-idempotency-key", "16 to 255"));

        host.request().body(invitation).post("/join").then().statusCode(200);
    }

    @Test
    void aLostAnswerIsHadAgainAndCountsOnce() {
        Player host = Player.host(Player.TINY);
        Supplier<String> join = () -> host.request()
                .header("Idempotency-Key", "k".repeat(16))
                .body(Map.of("invite", host.invite()))
                .post("/join")
                .path("token");
        Player guest = host.withToken(join.get());
        assertThat(join.get()).isEqualTo(guest.token());
        assertThat(Sql.everything()).doesNotContain(guest.token(), host.token(), host.invite());
        host.place(Player.FLEET);
        guest.place(Player.FLEET);

        Supplier<String> shoot = () -> host.request()
                .header("Idempotency-Key", "k")
                .body(Map.of("x", 2, "y", 2))
                .post("/shots")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        String first = shoot.get();
        guest.shoot(2, 2).statusCode(200);

        assertThat(shoot.get()).isEqualTo(first);
        host.look().body("yourShots", equalTo(1), "yourTurn", equalTo(true));
    }

    @Test
    void shipsFlushWithTheEdgesThatTouchSinkSeparately() {
        Player host = Player.playing(
                        Map.of("size", 5, "fleet", List.of(2, 1), "shootAgainOnHit", true),
                        "4,3,2,vertical;4,2,1,vertical")
                .get(0);

        host.shoot(4, 3).body("result", equalTo("hit"), "ship", nullValue());
        host.shoot(4, 2).body("result", equalTo("sunk"), "cells", equalTo(List.of(Map.of("x", 4, "y", 2))));
        host.shoot(4, 4)
                .body("ship.length", equalTo(2), "game.winner", equalTo("you"), "game.endedBy", equalTo("fleet-sunk"));

        assertThat(host.eventNames())
                .containsExactly("joined", "placed", "placed", "started", "shot", "shot", "shot", "finished");
        assertThat(Player.values("event", host.follow())).containsExactly("snapshot", "finished");
        host.request().header("Last-Event-ID", 8).get("/events").then().statusCode(204);
        host.request()
                .header("Last-Event-ID", 9)
                .get("/events")
                .then()
                .spec(problem(400, "invalid-parameter", "Last-Event-ID"));
    }

    @Test
    void aStreamEndsOnceItsTokenOpensTheGameNoMore() {
        Player host = Player.host(Player.TINY);
        try (Stream<String> lines = host.follow()) {
            Sql.run("update game set host_token_hash = '' where id = ?::uuid", host.game());
            host.guest();

            assertThat(Player.values("event", lines)).containsExactly("snapshot");
        }
    }

    @Test
    void theClockEndsAGameWithNoRequest() {
        Player guest = Player.playing(Map.of("size", 5, "fleet", List.of(2, 1), "turnSeconds", 2), Player.FLEET)
                .get(1);

        assertThat(Player.values("data", guest.follow()))
                .last()
                .isEqualTo("{\"winner\":\"you\",\"endedBy\":\"timeout\"}");
        assertThat(guest.eventNames()).containsOnlyOnce("finished");
    }

    @ParameterizedTest
    @ValueSource(ints = {-5000, 0, 20})
    void aLastShotRacingTheClockGivesOneResult(int millisLeft) {
        Player host = Player.oneShotFromWinning();
        Sql.run(
                "update game set deadline_millis = (select millis + 1000 * extract(epoch from now() - beat_at) from uptime) + ? where id = ?::uuid",
                millisLeft,
                host.game());

        boolean inTime = host.shoot(4, 4).extract().statusCode() == 200;

        assertThat(host.eventNames()).containsOnlyOnce("finished");
        host.look().body("endedBy", equalTo(inTime ? "fleet-sunk" : "timeout"), "yourShots", equalTo(inTime ? 3 : 2));
        assertThat(inTime && millisLeft < 0).isFalse();
    }

    @Test
    void timeWhileNoReplicaWasUpIsChargedToNobody() {
        Player host = Player.playing(Map.of("size", 5, "fleet", List.of(2, 1), "turnSeconds", 600), Player.FLEET)
                .get(0);

        Sql.run("update uptime set beat_at = beat_at - interval '1 day'");
        await().until(() -> !Sql.run("select 1 from uptime where beat_at > now() - interval '1 hour'")
                .isEmpty());

        host.shoot(2, 2).statusCode(200).body("game.secondsLeft", greaterThan(500f));
    }

    @Test
    void theHardComputerOpensDifferentlyFromGameToGame() {
        Stream<Object> openings = IntStream.range(0, 12).mapToObj(game -> {
            Player player = Player.create(Map.of("opponent", "computer", "level", "hard"));
            player.request().body(Map.of("random", true)).put("/fleet").then().statusCode(200);
            JsonPath shot = player.post("/shots", Map.of("x", 0, "y", 0))
                    .statusCode(200)
                    .extract()
                    .jsonPath();
            return List.of(shot.getInt("replies[0].x"), shot.getInt("replies[0].y"));
        });

        assertThat(openings.distinct()).hasSizeGreaterThan(3);
    }

    @Test
    void theComputerKeepsTheFleetThatItCommittedTo() throws NoSuchAlgorithmException {
        Player player =
                Player.create(Map.of("opponent", "computer", "level", "hard", "rules", Map.of("preset", "small")));
        JsonPath game = player.request()
                .body(Map.of("random", true))
                .put("/fleet")
                .then()
                .body("fairness.salt", nullValue())
                .extract()
                .jsonPath();
        String commitment = game.getString("fairness.commitment");

        while (game.getString("status").equals("playing")) {
            player.post("/shots", advice(game, "opponentBoard")).statusCode(200);
            game = player.look().extract().jsonPath();
        }

        String fleet = game.<Map<String, Object>>getList("opponentBoard.ships").stream()
                .map(ship -> "%s,%s,%s,%s"
                        .formatted(ship.get("x"), ship.get("y"), ship.get("length"), ship.get("orientation")))
                .collect(Collectors.joining(";"));
        byte[] revealed = (game.getString("fairness.salt") + ":" + fleet).getBytes(StandardCharsets.UTF_8);
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(revealed)))
                .isEqualTo(commitment);
        player.request()
                .get("/review")
                .then()
                .body(
                        "shots",
                        hasSize(game.getInt("yourShots") + game.getInt("opponentShots")),
                        "shots.every { it.chance > 0 && it.chance <= it.bestChance }",
                        equalTo(true));
        player.in(player.post("/rematch", "").extract().path("id"))
                .request()
                .body(Map.of("random", true))
                .put("/fleet")
                .then()
                .body("opponentShots", equalTo(1), "yourTurn", equalTo(true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games  | {"opponent": "cat"}                                                | invalid-field
            games  | {"opponent": "human", "level": "hard"}                             | invalid-field
            games  | {"opponent": "human", "rules": {"size": 27}}                       | invalid-rules
            games  | {"opponent": "human", "rules": {"fleet": []}}                      | invalid-rules
            games  | {"opponent": "human", "rules": {"preset": "russian", "size": 6}}   | too-dense
            games  | {"opponent": "human", "rules": {"clock": 5}}                       | unknown-field
            advice | {"shots": [{"x": 1, "result": "hit"}]}                             | missing-field
            advice | {"shots": [{"x": 10, "y": 0, "result": "hit"}]}                    | off-board
            advice | {"shots": [{"x": 1, "y": 0, "result": "sunk"}]}                    | impossible-history
            """)
    void badInputIsNamed(String route, String body, String code) {
        given().body(body).post("/api/v1/" + route).then().spec(problem(400, code));
    }

    private static Map<String, Integer> advice(JsonPath game, String board) {
        return given().contentType(ContentType.JSON)
                .body(Map.of("rules", game.getMap("rules"), "shots", game.getList(board + ".shots")))
                .post("/api/v1/advice")
                .then()
                .statusCode(200)
                .extract()
                .path("best");
    }
}
