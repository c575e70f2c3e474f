package cat.placa.chess.position;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.chess.rules.notation.FenReader;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class PositionsTest {
    static List<Map<String, Object>> cases() {
        return JsonPath.from(PositionsTest.class.getResource("/cases.json")).getList("positions");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseGivesItsResult(Map<String, Object> expected) {
        JsonPath answer = position((String) expected.get("fen"), (String) expected.getOrDefault("moves", ""))
                .statusCode(200)
                .extract()
                .jsonPath();

        if (expected.get("legal") instanceof String legal) {
            assertThat(answer.getList("legalMoves.san", String.class)).containsExactlyInAnyOrder(legal.split(" "));
        }
        Stream.of("checkers", "pins", "draws")
                .filter(expected::containsKey)
                .forEach(field -> assertThat(answer.getList(field)).isEqualTo(expected.get(field)));
        assertThat(answer.getList("warnings").isEmpty()).isNotEqualTo(expected.containsKey("warns"));
    }

    @Test
    void eachMoveSaysHowItChecksOrEscapes() {
        position("4k3/8/8/8/4N3/8/8/4R1K1 w", "")
                .body(
                        "legalMoves.find { it.san == 'Nf6+' }.check",
                        equalTo("double"),
                        "legalMoves.find { it.san == 'Nc3+' }.check",
                        equalTo("discovered"));
        position("4k3/8/8/8/7b/8/r7/4R1K1 b", "")
                .body("status", equalTo("check"))
                .body(
                        "legalMoves.findAll { it.san in ['Re2', 'Kd8', 'Bxe1'] }.escape",
                        equalTo(List.of("block", "flee", "capture")));
    }

    @Test
    void piecesGoStraightBackToACheckQuery() {
        JsonPath mate = given().queryParams(
                        "fen", FenReader.START, "moves", "1.e4,e7e5 2. Ac4 Cc6 Dh5 Cf6 Dxf7#", "lang", "ca")
                .get("/api/v1/position")
                .jsonPath();

        assertThat(mate.getString("status")).isEqualTo("checkmate");
        assertThat(mate.getString("fen"))
                .isEqualTo("r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4");
        given().contentType(ContentType.JSON)
                .body(Map.of("king", "r", "pieces", mate.getMap("pieces")))
                .post("/api/v1/check")
                .then()
                .body("square", equalTo("f7"));
    }

    @Test
    void longGamesReachEveryDrawButAMateComesFirst() {
        position("4k3/8/8/8/8/8/8/R3K3 w - - 134 90", "Ra2 Kd8 Ra1 Ke8 ".repeat(4))
                .body("draws", equalTo(List.of("fifty-moves", "seventy-five-moves", "threefold", "fivefold")));
        position("4k3/8/4K3/8/8/8/8/R7 w - - 149 90", "Ra8#").body("draws", hasSize(0));
    }

    @Test
    void aBadMoveIsNamedWithItsPlace() {
        position(FenReader.START, "e4 e5 Cf3").spec(problem(400, "wrong-language", "Move 3", "lang=ca"));
    }

    @Test
    void aDiagramIsAWholeSvgWithItsChecksAndPins() {
        String address = "/api/v1/diagram.svg?fen=4k3/3n4/8/1B6/8/8/8/4R1K1_b";

        given().get(address)
                .then()
                .contentType("image/svg+xml")
                .body(
                        "svg.line.@class",
                        equalTo(List.of("pin", "check")),
                        "svg.use.size()",
                        equalTo(5),
                        "svg.defs.symbol.size()",
                        equalTo(6),
                        "svg.circle.@cy",
                        equalTo("50"));
        given().get(address + "&flip=true").then().body("svg.circle.@cy", equalTo("750"));
    }

    private static ValidatableResponse position(String fen, String moves) {
        return given().queryParams("fen", fen, "moves", moves)
                .get("/api/v1/position")
                .then();
    }
}
