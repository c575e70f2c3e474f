package cat.placa.battleship.practice;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.Cable;
import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A second replica beside the first, with a database connection that can be cut. */
@QuarkusIntegrationTest
class ReplicasIT {
    private static Cable cable;
    private static LocalService replica;

    @BeforeAll
    static void startReplica() throws IOException {
        Database database = TestServers.database(ServiceInfrastructure.DATABASE);
        cable = Cable.to(database.host(), database.port());
        Map<String, String> settings =
                new HashMap<>(database.through(cable.port()).settings());
        settings.put("battleship.shots-per-page", "25");
        settings.put("battleship.clean-up-interval", "1s");
        replica = TestServers.replica(settings);
    }

    @AfterAll
    static void stopReplica() throws IOException {
        replica.close();
        cable.close();
    }

    @Test
    void concurrentShotsAreAllCountedEachOnce() {
        BoardClient first = BoardClient.create(10);
        BoardClient second = first.through(replica.port());

        List<Integer> counts = AtOnce.run(
                40,
                i -> (i % 2 == 0 ? first : second)
                        .shoot(i % 10, i / 10)
                        .statusCode(200)
                        .extract()
                        .path("shots"));

        assertThat(counts)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, 40).boxed().toList());
        second.request().get("/shots").then().body("", hasSize(25)).header("Link", containsString("after=25"));
        second.request().get("/shots?after=25").then().body("", hasSize(15)).header("Link", nullValue());
    }

    @Test
    void anOutageIsA503ThatPasses() {
        BoardClient board = BoardClient.create(5).through(replica.port());
        board.shoot(0, 0).statusCode(200);

        cable.unplug();
        try {
            for (int attempt = 0; attempt < 3; attempt++) {
                board.shoot(1, 1, "key")
                        .spec(problem(503, "database-unavailable"))
                        .header("Retry-After", notNullValue());
            }
            given().port(replica.port()).get("/q/health/ready").then().statusCode(503);
            given().port(replica.port()).get("/q/health/live").then().statusCode(200);
        } finally {
            cable.plug();
        }

        await().untilAsserted(() -> board.shoot(1, 1, "key").statusCode(200));
        assertThat(board.shots()).isEqualTo(2);
    }

    @Test
    void expiredKeysAreCleanedUp() {
        BoardClient.create(5).shoot(0, 0, "key");
        Sql.run("update stored_answer set expires_at = now() - interval '1 second'");

        await().until(() -> Sql.run("select id from stored_answer").isEmpty());
    }
}
