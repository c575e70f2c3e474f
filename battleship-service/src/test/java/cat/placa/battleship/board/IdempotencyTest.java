package cat.placa.battleship.board;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyTest {
    private BoardClient board;

    @BeforeEach
    void createBoard() {
        board = BoardClient.create(5);
    }

    @Test
    void aKeyStandsForOneShot() {
        board.shoot(1, 1, "key");

        board.shoot(1, 1, "key").statusCode(200);
        board.shoot(2, 2, "key").spec(problem(422, "idempotency-key-reused"));
        assertThat(board.shots()).isEqualTo(1);
    }

    @Test
    void aShotIsCountedOnlyOnceItIsCommitted() {
        String before = shotsCounted();
        // A deferred trigger fails the commit itself.
        Sql.run(
                "create function refuse() returns trigger language plpgsql as 'begin raise serialization_failure; end'");
        Sql.run(
                "create constraint trigger refuse after insert on shot initially deferred for each row execute function refuse()");
        try {
            board.shoot(1, 1, "key").spec(problem(503, "database-unavailable"));
        } finally {
            Sql.run("drop function refuse cascade");
        }
        assertThat(shotsCounted()).isEqualTo(before);

        board.shoot(1, 1, "key").statusCode(200);
        assertThat(shotsCounted()).isNotEqualTo(before);
    }

    private static String shotsCounted() {
        return given().get("/q/metrics")
                .asString()
                .lines()
                .filter(line -> line.startsWith("battleship_shots_total{at=\"board\"}"))
                .findAny()
                .orElseThrow();
    }

    @Test
    void aDeletionIsReplayedAfterTheBoardIsGone() {
        board.request().header("Idempotency-Key", "key").delete().then().statusCode(204);

        board.request().header("Idempotency-Key", "key").delete().then().statusCode(204);
        board.request().delete().then().statusCode(404);
    }

    @Test
    void aKeyIsKeptFor24Hours() {
        Sql.run("delete from stored_answer");

        board.shoot(1, 1, "key").statusCode(200);

        assertThat(Sql.run("select round(extract(epoch from expires_at - now()) / 3600) from stored_answer"))
                .containsExactly("24");
    }

    @Test
    void neitherTokensNorAnswersAreStoredInClear() {
        board.shoot(1, 1, "key");

        assertThat(Sql.everything()).contains(board.id()).doesNotContain(board.token(), "fleetSunk");
    }
}
