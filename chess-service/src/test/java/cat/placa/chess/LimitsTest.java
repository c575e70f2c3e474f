package cat.placa.chess;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;

import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The documented limits, at their defaults. */
@QuarkusTest
class LimitsTest {
    private static final String MATE_IN_TWO = "fen=kbK5/pp6/1P6/8/8/8/8/R7_w";

    @Test
    void aSearchMayAskForSixMovesAndTenSeconds() {
        given().get("/api/v1/mate?maxMoves=6&budgetMs=10000&" + MATE_IN_TWO)
                .then()
                .body("in", equalTo(2));
    }

    @ParameterizedTest
    @CsvSource({"missedMates=7, 'missedMates'", "missedMates=1&budgetMs=10001, 'budgetMs'"})
    void theSearchesOfAFileHaveTheSameLimits(String query, String mention) {
        given().body("1. e4 *").post("/api/v1/pgn?" + query).then().spec(problem(400, "invalid-parameter", mention));
    }

    /** The framework would send it in chunks, from a thread that waits for the reader. */
    @Test
    void aLongSolutionIsWrittenWholeBeforeItIsSent() {
        given().get("/api/v1/solution?budgetMs=10000&fen=8/pp5p/5k2/8/8/8/1R6/KR2Q3_w")
                .then()
                .statusCode(200)
                .header("Content-Length", Integer::parseInt, greaterThan(40_000));
    }

    @Test
    void aGameHasAtMost20000Plies() {
        String longest = "Nf3 Nf6 Ng1 Ng8\n".repeat(5000);

        assertThat(game(longest + "*").getInt("plies")).isEqualTo(20_000);
        assertThat(game(longest + "e4 *").getString("error.code")).isEqualTo("too-long");
    }

    @ParameterizedTest
    @CsvSource({"200,", "201, too-many-tags"})
    void aGameHasAtMost200Tags(int count, String code) {
        String tags =
                IntStream.range(0, count).mapToObj("[Tag%d \"x\"]\n"::formatted).collect(Collectors.joining());

        assertThat(game(tags + "\n1. e4 *").getString("error?.code")).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({"8,", "9, too-many-tags"})
    void aGamesTagsHaveAtMost64000Characters(int count, String code) {
        String tags = IntStream.range(0, count)
                .mapToObj(i -> "[Tag%d \"%s\"]\n".formatted(i, "x".repeat(7996)))
                .collect(Collectors.joining());

        assertThat(game(tags + "\n1. e4 *").getString("error?.code")).isEqualTo(code);
    }

    @Test
    void stalledUploadsHoldNoPlaceAmongTheFiles() throws IOException {
        List<Socket> uploads = new ArrayList<>();
        try {
            for (int i = 0; i < 32; i++) {
                uploads.add(RawHttp.begin(RestAssured.port, "POST /api/v1/pgn", ascii("1. e4 "), "Content-Length: 7"));
            }
            assertThat(game("1. e4 *").getInt("plies")).isEqualTo(1);
            for (Socket upload : uploads) {
                upload.getOutputStream().write('*');
                assertThat(upload.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            }
        } finally {
            for (Socket upload : uploads) {
                upload.close();
            }
        }
    }

    @Test
    void filesFullOfLongSearchesDoNotTurnAQueryAway() throws IOException {
        byte[] game = ascii("[FEN \"" + Positions.KIWIPETE + "\"] 1. a3 Kf8 2. Kf1 *\n");
        List<Socket> uploads = new ArrayList<>();
        try {
            for (int i = 0; i < 12; i++) {
                uploads.add(RawHttp.begin(
                        RestAssured.port,
                        "POST /api/v1/pgn?missedMates=6&budgetMs=10000",
                        game,
                        "Content-Length: " + game.length));
            }
            int searches = Math.min(12, Runtime.getRuntime().availableProcessors());
            await().until(() ->
                    given().get("/q/metrics").asString().contains("chess_searches_running " + searches + ".0"));

            given().get("/api/v1/mate?" + MATE_IN_TWO).then().statusCode(200).body("in", equalTo(2));
            assertThat(uploads).noneMatch(LimitsTest::isAnswered);
        } finally {
            for (Socket upload : uploads) {
                upload.close();
            }
        }
        await().until(() -> given().get("/q/metrics").asString().contains("chess_searches_running 0.0"));
    }

    private static boolean isAnswered(Socket upload) {
        try {
            return upload.getInputStream().available() > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonPath game(String pgn) {
        return JsonPath.from(given().body(pgn)
                .post("/api/v1/pgn")
                .then()
                .statusCode(200)
                .extract()
                .asString());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
