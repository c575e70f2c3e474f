package cat.placa.chess.position;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class CheckTest {
    private static final String PIECES =
            "'pieces': {'R':['e1'], 'A':['c3'], 'P':['b2','c2'], 'r':['h8'], 't':['a8','g8'], 'p':['h7']}";

    @Test
    void checkNamesTheCheckingSquare() {
        post("check", "{'king': 'r', " + PIECES + "}").body("square", equalTo("c3"), "checkers", contains("c3"));
        post("check", "{'king': 'R', " + PIECES + "}").body("square", equalTo("**"), "checkers", empty());
    }

    @ParameterizedTest
    @CsvSource({"A, c3", "t, ''", "D, ''"})
    void givesCheckLooksAtOneKindOfPiece(String piece, String square) {
        post("gives-check", "{'piece': '" + piece + "', " + PIECES + "}").body("square", equalTo(square));
    }

    @Test
    void movesRunClockwiseFromNorth() {
        post("moves", "{" + PIECES + "}")
                .body("moves.c3", contains("d4", "e5", "f6", "g7", "h8", "d2", "b4", "a5"))
                .body("moves.c2", empty());
    }

    @Test
    void suppliedMovesAreTheAuthority() {
        post("check", "{'king': 'r', 'moves': {'b2': ['h8']}, " + PIECES + "}").body("checkers", contains("b2"));
        post("gives-check", "{'piece': 'A', 'moves': {}, " + PIECES + "}").body("square", equalTo(""));
    }

    @Test
    void englishLettersAreAskedFor() {
        post("check", "{'king': 'k', 'letters': 'en', 'pieces': {'k': ['e8'], 'R': ['e1']}}")
                .body("square", equalTo("e1"));
    }

    @Test
    void aFenIsAnsweredForTheSideToMove() {
        given().queryParam("fen", "4k3/8/5N2/8/8/8/8/4R1K1 b - - 0 1")
                .get("/api/v1/check")
                .then()
                .statusCode(200)
                .body("square", equalTo("e1"), "checkers", contains("e1", "f6"));
    }

    @Test
    void aMissingOrBadFenIsAProblem() {
        given().get("/api/v1/check").then().spec(problem(400, "missing-parameter", "'fen'"));
        given().queryParam("fen", "8/8 w").get("/api/v1/check").then().spec(problem(400, "invalid-fen", "2 ranks"));
        given().queryParam("fen", "4k3/8/8/8/8/8/8/8 w")
                .get("/api/v1/check")
                .then()
                .spec(problem(400, "missing-king", "White"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            check       | {'king': 'R', 'pieces': {'K': ['e1']}}                        | unknown-piece    | "letters": "en"
            check       | {'king': 'K', 'pieces': {'R': ['e1']}}                        | unknown-piece    | "letters": "en"
            check       | {'king': 'R', 'pieces': {'R': ['e1'], 'X': []}}               | unknown-piece    | 'X'
            check       | {'king': 'D', 'pieces': {'R': ['e1']}}                        | not-a-king       | 'R' or 'r'
            check       | {'king': 'R', 'pieces': {'R': ['e9']}}                        | invalid-square   | 'e9'
            check       | {'king': 'R', 'pieces': {'R': ['e1'], 'd': ['e1']}}           | square-taken     | e1
            check       | {'king': 'r', 'pieces': {'R': ['e1']}}                        | missing-king     | Black
            check       | {'king': 'R', 'pieces': {'R': ['e1', 'e5']}}                  | extra-king       | e1 and e5
            check       | {'king': 'R', 'pieces': {'R': ['e1']}, 'moves': {'a1': []}}   | empty-square     | a1
            check       | {'king': 'R', 'pieces': {'R': ['e1']}, 'moves': {'e1': ['']}} | invalid-square   | moves.e1
            check       | {'king': 'R', 'pieces': {'R': ['e1']}, 'letters': 'xx'}       | unknown-language | en, ca
            check       | {'pieces': {'R': ['e1']}}                                     | missing-field    | 'king'
            check       | {'king': 'R', 'pieces': null}                                 | missing-field    | 'pieces'
            check       | {'king': 'R', 'pieces': {'R': null}}                          | invalid-field    | 'pieces.R'
            check       | {'king': 'R', 'pieces': {'R': [null]}}                        | invalid-field    | 'pieces.R[0]'
            check       | {'king': 'R', 'pieces': {'R': 'e1'}}                          | invalid-field    | a list
            check       | {'king': 1, 'pieces': {'R': ['e1']}}                          | invalid-field    | a string
            check       | {'king': 'R', 'pieces': {'R': ['e1'], 'R': ['e2']}}           | invalid-json     | Duplicate field 'R'
            gives-check | {'piece': 'A', 'pieces': {'A': ['c3']}}                       | missing-king     | Black
            moves       | ``                                                            | missing-field    | 'pieces'
            """)
    void badInputIsNamed(String route, String body, String code, String mention) {
        post(route, body).spec(problem(400, code, mention));
    }

    private static ValidatableResponse post(String route, String json) {
        return given().contentType(ContentType.JSON)
                .body(json.replace('\'', '"'))
                .post("/api/v1/" + route)
                .then();
    }
}
