package cat.placa.battleship.board;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class BoardsTest {
    private BoardClient board;

    @BeforeEach
    void createBoard() {
        board = BoardClient.create(5);
    }

    @Test
    void aBoardFromEmptyToDeleted() {
        board.addShip(0, 0, 3, "horizontal")
                .statusCode(201)
                .body("cells[0]", equalTo(List.of("V", "V", "V", "-", "-")));
        board.addShip(1, 3, 2, "vertical").statusCode(201);
        board.addShip(3, 2, 2, "vertical").statusCode(201).contentType(ContentType.JSON);

        board.shoot(1, 3)
                .statusCode(200)
                .body("", equalTo(Map.of("result", "hit", "repeated", false, "shots", 1, "fleetSunk", false)));
        board.shoot(2, 1).body("result", equalTo("water"));
        board.shoot(1, 0).body("result", equalTo("hit"), "shots", equalTo(3));

        board.request().accept("text/plain").get().then().body(equalTo("-V---\n-X-V-\n---V-\n-----\nVXV--\n"));
        board.request().get().then().body("size", equalTo(5), "cells[3][1]", equalTo("X"), "token", nullValue());
        board.request().get("/cells/1/4").then().body("cell", equalTo("V"));
        board.request()
                .get("/shots")
                .then()
                .body("result", equalTo(List.of("hit", "water", "hit")), "x", equalTo(List.of(1, 2, 1)));

        board.request().delete().then().statusCode(204);
        board.request().get().then().spec(problem(404, "board-not-found"));
        assertThat(Sql.run("select 1 from shot where board_id = ?::uuid", board.id()))
                .isEmpty();
    }

    @Test
    void theSizeIsFiveWithNoBody() {
        given().post("/api/v1/boards")
                .then()
                .statusCode(201)
                .header("Location", containsString("/api/v1/boards/"))
                .body("size", equalTo(5), "shots", equalTo(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void theFarCornerOfAnySizeCanBeSunk(int size) {
        BoardClient other = BoardClient.create(size);
        other.addShip(size - 1, size - 1, 1, "vertical").statusCode(201);

        other.shoot(size - 1, size - 1).body("result", equalTo("sunk"), "fleetSunk", equalTo(true));
    }

    @ParameterizedTest
    @CsvSource({
        "0,invalid-size",
        "101,invalid-size",
        "1.5,invalid-field",
        "'\"5\"',invalid-field",
        "99999999999,invalid-field"
    })
    void aBadSizeIsRefused(String size, String code) {
        given().body("{\"size\": " + size + "}").post("/api/v1/boards").then().spec(problem(400, code, "'size'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /shots | {"x": 1}                                                   | missing-field | y
            /shots | {"x": 1, "y": null}                                        | missing-field | y
            /shots | {"x": 1.5, "y": 1}                                         | invalid-field | whole number
            /shots | {"x": 5, "y": 0}                                           | off-board     | 0 to 4
            /shots | {"x": 0, "y": -1}                                          | off-board     | (0,-1)
            /ships | {"x": 3, "y": 0, "length": 3, "orientation": "horizontal"} | off-board     | (5,0)
            /ships | {"x": 0, "y": 0, "length": 0, "orientation": "horizontal"} | invalid-length | 1 to 5
            /ships | {"x": 0, "y": 0, "length": 2, "orientation": "diagonal"}   | invalid-field | horizontal, vertical
            /ships | {"x": 0, "y": 0, "length": 2, "orientation": 1}            | invalid-field | horizontal, vertical
            /ships | {"x": 0, "y": 0, "length": 2, "orientation": "1"}          | invalid-field | horizontal, vertical
            /ships | {"x": 0, "y": 0, "length": 2}                              | missing-field | orientation
            """)
    void badInputChangesNothing(String route, String body, String code, String mention) {
        String before = board.request().get().asString();

        board.request().body(body).post(route).then().spec(problem(400, code, mention));

        assertThat(board.request().get().asString()).isEqualTo(before);
    }

    @Test
    void anOverlapIsAConflict() {
        board.addShip(0, 1, 3, "horizontal");

        board.addShip(2, 0, 3, "vertical").spec(problem(409, "overlap", "(2,1)"));
        board.request().get().then().body("ships", hasSize(1));
    }

    @Test
    void aBadCellIsRefused() {
        board.request().get("/cells/5/0").then().spec(problem(400, "off-board"));
        board.request().get("/cells/a/0").then().spec(problem(400, "invalid-parameter", "'x'"));
    }

    @Test
    void onlyItsOwnTokenOpensABoard() {
        given().get("/api/v1/boards/" + board.id())
                .then()
                .spec(problem(401, "missing-token"))
                .header("WWW-Authenticate", "Bearer");
        BoardClient stranger = new BoardClient(board.id(), BoardClient.create(5).token(), board.port());
        stranger.shoot(0, 0).spec(problem(401, "wrong-token"));
        stranger.request().accept("text/plain").get().then().spec(problem(401, "wrong-token"));
        new BoardClient("1-1-1-1-1", board.token(), board.port()).shoot(0, 0).spec(problem(404, "board-not-found"));
        assertThat(board.shots()).isZero();
    }

    @Test
    void shipsSentAtOnceNeverOverlap() {
        List<Integer> statuses =
                AtOnce.run(10, i -> board.addShip(0, 0, 3, "vertical").extract().statusCode());

        assertThat(statuses).containsOnly(201, 409).containsOnlyOnce(201);
    }
}
