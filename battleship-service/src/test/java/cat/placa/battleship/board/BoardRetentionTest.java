package cat.placa.battleship.board;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BoardRetentionTest {
    @Inject
    BoardRetention retention;

    @Test
    void aBoardIsDeletedOnlyWhenAskedForAndIfNobodyHasShotAtItLately() {
        BoardClient idle = BoardClient.create(5);
        BoardClient used = BoardClient.create(5);
        BoardClient fresh = BoardClient.create(5);
        Sql.run("update board set idle_since = '1990-01-01' where id in (?::uuid, ?::uuid)", idle.id(), used.id());
        used.shoot(1, 1).statusCode(200);
        retention.cleanUp();
        idle.request().get().then().statusCode(200);

        retention.noteShots();
        retention.deleteIdle(Duration.ofDays(1));
        idle.request().get().then().spec(problem(404, "board-not-found"));
        assertThat(List.of(used.shots(), fresh.shots())).containsExactly(1, 0);
    }

    @Test
    void noBoardIsCreatedPastTheQuota() {
        Sql.run("""
                insert into board (id, token_hash, size, shots, shot_cells, hit_cells)
                select gen_random_uuid(), '', 1, 0, '', '' from generate_series(1, 2999 - (select count(*) from board))""");
        try {
            BoardClient.create(5);
            given().body("{}").post("/api/v1/boards").then().spec(problem(409, "too-many-boards", "3000"));
        } finally {
            Sql.run("delete from board where token_hash = ''");
        }
    }
}
