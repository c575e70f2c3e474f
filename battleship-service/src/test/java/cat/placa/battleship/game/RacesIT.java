package cat.placa.battleship.game;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.battleship.SecondReplica;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsPosixShell;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.response.ValidatableResponse;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Requests at the same moment, half of them through another replica. */
@QuarkusIntegrationTest
@NeedsPosixShell
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RacesIT {
    private int replica;

    @BeforeEach
    void findReplica() {
        replica = SecondReplica.port();
    }

    @Test
    void twentyJoinsSeatOnePlayer() {
        Player host = Player.host(Player.TINY);

        assertThat(race(20, i -> either(host, i).join())).containsOnly(200, 409).containsOnlyOnce(200);
    }

    @Test
    void twoFleetsAreBothKeptAndStartTheGameOnce() {
        Player host = Player.host(Player.TINY);
        List<Player> players = List.of(host, host.guest().through(replica));

        assertThat(race(2, i -> players.get(i).place(Player.FLEET))).containsOnly(200);

        host.post("/resign", "")
                .body("winner", equalTo("opponent"), "yourBoard.ships", hasSize(2), "opponentBoard.ships", hasSize(2));
        assertThat(host.eventNames()).containsExactly("joined", "placed", "placed", "started", "finished");
    }

    @Test
    void tenShotsAtWaterAreOneShotAndNineRefusals() {
        Player host = Player.playing(Player.TINY, Player.FLEET).get(0);

        assertThat(race(10, i -> either(host, i).shoot(i % 5, 1 + i / 5)))
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
        host.look().body("yourShots", equalTo(1));
    }

    @Test
    void bothPlayersAskingTwiceMakeOneRematchThatTheGuestStarts() {
        List<Player> players = Player.playing(Player.TINY, Player.FLEET);
        players.get(0).post("/resign", "");

        List<String> ids = AtOnce.run(
                4,
                i -> either(players.get(i / 2), i)
                        .post("/rematch", "")
                        .statusCode(200)
                        .extract()
                        .path("id"));

        assertThat(Set.copyOf(ids)).hasSize(1);
        players.get(0).in(ids.get(0)).place(Player.FLEET).statusCode(200);
        players.get(1).in(ids.get(0)).place(Player.FLEET).body("yourTurn", equalTo(true));
    }

    @RepeatedTest(3)
    void aLastShotRacingAResignationGivesOneResult() {
        Player host = Player.oneShotFromWinning();

        List<Integer> statuses =
                race(2, i -> i == 0 ? host.shoot(4, 4) : host.through(replica).post("/resign", ""));

        assertThat(statuses).containsExactlyInAnyOrder(200, 409);
        host.look().body("endedBy", equalTo(statuses.get(0) == 200 ? "fleet-sunk" : "resignation"));
        assertThat(host.eventNames()).containsOnlyOnce("finished");
    }

    @Test
    void aStreamOnAnotherReplicaHasNoGapOrRepeatAcrossACutAndAReconnect() {
        List<Player> players = Player.playing(Player.TINY, Player.FLEET);
        Player guest = players.get(1).through(replica);
        try (Stream<String> lines = guest.follow()) {
            Iterator<String> ids = Player.values("id", lines).iterator();
            assertThat(ids.next()).isEqualTo("4");
            players.get(0).shoot(2, 2).statusCode(200);
            assertThat(ids.next()).isEqualTo("5");

            SecondReplica.withoutDatabase(() -> players.get(1).shoot(2, 2).statusCode(200));
            assertThat(ids.next()).isEqualTo("6");
        }
        players.get(0).shoot(3, 3).statusCode(200);
        players.get(0).post("/resign", "");

        await().untilAsserted(guest::look);
        assertThat(Player.values("id", guest.follow("Last-Event-ID", "6"))).containsExactly("7", "8");
        await().untilAsserted(() ->
                given().port(replica).get("/q/metrics").then().body(containsString("battleship_streams_open 0")));
    }

    private Player either(Player player, int index) {
        return index % 2 == 0 ? player : player.through(replica);
    }

    private static List<Integer> race(int count, IntFunction<ValidatableResponse> request) {
        return AtOnce.run(count, i -> request.apply(i).extract().statusCode());
    }
}
