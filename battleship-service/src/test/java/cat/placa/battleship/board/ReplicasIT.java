package cat.placa.battleship.board;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.battleship.SecondReplica;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A second replica beside the first, with a database connection that can be cut. */
@QuarkusIntegrationTest
@NeedsPosixShell
class ReplicasIT {
    private int replica;

    @BeforeEach
    void findReplica() {
        replica = SecondReplica.port();
    }

    @Test
    void concurrentShotsAreAllCountedEachOnce() {
        BoardClient first = BoardClient.create(10);
        BoardClient second = first.through(replica);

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
        BoardClient board = BoardClient.create(5).through(replica);
        board.shoot(0, 0).statusCode(200);

        SecondReplica.withoutDatabase(() -> {
            for (int attempt = 0; attempt < 3; attempt++) {
                board.shoot(1, 1, "key")
                        .spec(problem(503, "database-unavailable"))
                        .header("Retry-After", notNullValue());
            }
            given().port(replica).get("/q/health/ready").then().statusCode(503);
            given().port(replica).get("/q/health/live").then().statusCode(200);
        });

        await().untilAsserted(() -> board.shoot(1, 1, "key").statusCode(200));
        assertThat(board.shots()).isEqualTo(2);
    }

    @Test
    void creatingTooManyBoardsIsRefusedUntilTheMinuteEnds() {
        Supplier<ValidatableResponse> create =
                () -> given().port(replica).post("/api/v1/boards").then();
        Sql.run("delete from rate_window");

        create.get().statusCode(201);
        BoardClient.create(5);
        create.get()
                .spec(problem(429, "rate-limited", "2 boards"))
                .header("Retry-After", Matchers.matchesPattern("[1-6]?\\d"));

        Sql.run("update rate_window set ends_at = now()");
        create.get().statusCode(201);
    }

    @Test
    void aBodyAtTheLimitIsReadAndOneByteMoreIsNot() {
        RequestSpecification shot = BoardClient.create(5).through(replica).request();

        shot.body("%-1024s".formatted("{\"x\": 0, \"y\": 0}"))
                .post("/shots")
                .then()
                .statusCode(200);
        shot.body("%-1025s".formatted("{\"x\": 0, \"y\": 0}"))
                .post("/shots")
                .then()
                .spec(problem(413, "too-large"));
    }

    @Test
    void onlyGamesPastTheRetentionAreDeleted() {
        List<String> games = Stream.generate(() -> given().body("{\"opponent\": \"computer\"}")
                        .post("/api/v1/games")
                        .<String>path("id"))
                .limit(2)
                .toList();
        Sql.run("update game set updated_at = now() - interval '101 years' where id = ?::uuid", games.get(0));

        await().untilAsserted(() -> assertThat(Sql.run("select id from game"))
                .doesNotContain(games.get(0))
                .contains(games.get(1)));
    }

    @Test
    void expiredKeysAreCleanedUp() {
        BoardClient.create(5).shoot(0, 0, "key");
        Sql.run("update stored_answer set expires_at = now() - interval '1 second'");

        await().until(() -> Sql.run("select id from stored_answer").isEmpty());
    }
}
