package cat.placa.chess;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.chess.rules.notation.FenReader;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What castling letters mean, and the moves after a FEN, on every route that reads one. */
@QuarkusTest
class VariantTest {
    /** The king has left e1, and in Chess960 castling would give check. */
    private static final String STALE = "5k2/8/8/8/8/8/8/6KR_w_K";

    @ParameterizedTest
    @ValueSource(strings = {"position?", "check?", "mate?maxMoves=1&", "perft?depth=1&"})
    void takingKQkqForChess960IsSaid(String route) {
        given().get("/api/v1/" + route + "fen=" + STALE)
                .then()
                .body("warnings.code", equalTo(List.of("chess960-assumed")));
    }

    @ParameterizedTest
    @ValueSource(strings = {STALE + "&variant=chess960", "5k2/8/8/8/8/8/8/6KR_w_H"})
    void statedChess960NeedsNoWarning(String fen) {
        given().get("/api/v1/position?fen=" + fen).then().body("chess960", equalTo(true), "warnings", empty());
    }

    @Test
    void standardChessDropsAStaleRight() {
        given().get("/api/v1/position?variant=standard&fen=" + STALE)
                .then()
                .body("chess960", equalTo(false), "warnings.code", equalTo(List.of("castling-dropped")));
        given().get("/api/v1/perft?depth=1&fen=" + STALE).then().body("nodes", equalTo(12));
        given().get("/api/v1/perft?depth=1&variant=standard&fen=" + STALE)
                .then()
                .body("nodes", equalTo(11));
        assertThat(given().body(STALE)
                        .post("/api/v1/positions?variant=standard")
                        .asString())
                .contains("castling-dropped");
        assertThat(given().body("[FEN \"" + STALE + "\"] O-O")
                        .post("/api/v1/pgn?variant=standard")
                        .asString())
                .contains("illegal-move");
    }

    @Test
    void checkAndMateTakeMoves() {
        given().get("/api/v1/check?moves=O-O&fen=" + STALE).then().body("square", equalTo("f1"));
        given().get("/api/v1/check?moves=O-O&variant=standard&fen=" + STALE)
                .then()
                .spec(problem(400, "illegal-move"));
        given().queryParams("fen", FenReader.START, "moves", "1.\u00A0g4\u2009e6 2.f3", "lang", "ca")
                .get("/api/v1/mate")
                .then()
                .body("keysSan", equalTo(List.of("Dh4#")));
        given().queryParams("fen", FenReader.START, "moves", "1. d4 2. e5")
                .get("/api/v1/check")
                .then()
                .spec(problem(400, "missing-move", "Move 2"));
    }
}
