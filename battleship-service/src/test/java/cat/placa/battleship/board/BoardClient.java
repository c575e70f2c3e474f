package cat.placa.battleship.board;

import static io.restassured.RestAssured.given;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.util.Map;

/** A board's owner. */
record BoardClient(String id, String token, int port) {
    static BoardClient create(int size) {
        JsonPath board = given().body("{\"size\": %d}".formatted(size))
                .post("/api/v1/boards")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        return new BoardClient(board.getString("id"), board.getString("token"), RestAssured.port);
    }

    BoardClient through(int otherPort) {
        return new BoardClient(id, token, otherPort);
    }

    RequestSpecification request() {
        return given().port(port)
                .basePath("/api/v1/boards/" + id)
                .header("Authorization", "Bearer " + token)
                .contentType(ContentType.JSON);
    }

    ValidatableResponse addShip(int x, int y, int length, String orientation) {
        return request()
                .body(Map.of("x", x, "y", y, "length", length, "orientation", orientation))
                .post("/ships")
                .then();
    }

    ValidatableResponse shoot(int x, int y) {
        return request().body(Map.of("x", x, "y", y)).post("/shots").then();
    }

    ValidatableResponse shoot(int x, int y, String key) {
        return request()
                .header("Idempotency-Key", key)
                .body(Map.of("x", x, "y", y))
                .post("/shots")
                .then();
    }

    int shots() {
        return request().get().then().statusCode(200).extract().path("shots");
    }
}
