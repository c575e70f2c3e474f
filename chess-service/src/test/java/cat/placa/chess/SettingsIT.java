package cat.placa.chess;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.chess.rules.notation.FenReader;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.RawHttp;
import cat.placa.devkit.testing.TestServers;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Settings that are tried on a replica, because they would get in the way of other tests. */
@NeedsPosixShell
class SettingsIT {
    private static final String START = "fen=" + FenReader.START.replace(' ', '_');

    @Test
    void aFullPoolRefusesUntilItsClientLeaves() throws IOException {
        try (LocalService small = TestServers.replica(
                Map.of("chess.searches-at-once", "1", "chess.searches-waiting", "0", "chess.default-budget", "1h"))) {
            Function<String, ValidatableResponse> get =
                    route -> given().port(small.port()).get(route).then();
            try (Socket running = endlessSearch(small)) {
                awaitMetric(small, "chess_searches_running 1");

                get.apply("/api/v1/mate?" + START).spec(problem(503, "busy")).header("Retry-After", notNullValue());
                get.apply("/api/v1/check?" + START).statusCode(200);
                assertThat(running.getInputStream().available()).isZero();
            }
            await().untilAsserted(() -> get.apply("/api/v1/mate?" + START).statusCode(200));
        }
    }

    @Test
    void aSearchWaitsOnlyAsLongAsItsPatience() throws IOException {
        try (LocalService small = TestServers.replica(Map.of(
                        "chess.searches-at-once",
                        "1",
                        "chess.search-patience",
                        "PT0.1S",
                        "chess.default-budget",
                        "1h"));
                Socket running = endlessSearch(small)) {
            awaitMetric(small, "chess_searches_running 1");

            given().port(small.port()).get("/api/v1/mate?" + START).then().spec(problem(503, "busy"));
            assertThat(running.getInputStream().available()).isZero();
        }
    }

    @Test
    void oneSearchMayWaitForItsTurnAndTheNextMayNot() throws IOException {
        try (LocalService small = TestServers.replica(Map.of(
                "chess.searches-at-once",
                "1",
                "chess.searches-waiting",
                "1",
                "chess.search-patience",
                "1h",
                "chess.default-budget",
                "1h"))) {
            Supplier<Integer> search = () ->
                    given().port(small.port()).get("/api/v1/mate?" + START).statusCode();
            CompletableFuture<List<Integer>> statuses;
            try (Socket running = endlessSearch(small)) {
                awaitMetric(small, "chess_searches_running 1");
                statuses = CompletableFuture.supplyAsync(() -> AtOnce.run(2, i -> search.get()));
                awaitMetric(small, "chess_searches_refused_total 1");
                assertThat(running.getInputStream().available()).isZero();
            }
            assertThat(statuses.join()).containsExactlyInAnyOrder(200, 503);
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs a second loopback address")
    void anAddressThatFillsThePoolLeavesAPlaceForAnother() throws IOException {
        try (LocalService small = TestServers.replica(Map.of(
                        "chess.searches-at-once", "1", "chess.searches-waiting", "0", "chess.default-budget", "1h"));
                Socket running = new Socket("127.0.0.1", small.port(), InetAddress.getByName("127.0.0.2"), 0)) {
            running.getOutputStream()
                    .write("GET /api/v1/perft?depth=20&%s HTTP/1.1\r\nHost: localhost\r\n\r\n"
                            .formatted(START)
                            .getBytes(StandardCharsets.UTF_8));
            awaitMetric(small, "chess_searches_running 1");
            given().port(small.port()).get("/api/v1/mate?" + START).then().statusCode(200);
        }
    }

    @Test
    void aReaderThatNeverReadsLosesItsPlaceAmongTheFiles() throws IOException {
        byte[] games = "1. e4 e5 2. Nf3 *\n\n".repeat(200_000).getBytes(StandardCharsets.UTF_8);
        try (LocalService small = TestServers.replica(Map.of(
                        "chess.files-at-once", "1", "chess.file-patience", "PT0.1S", "chess.answer-timeout", "2s"));
                Socket unread =
                        RawHttp.begin(small.port(), "POST /api/v1/pgn", games, "Content-Length: " + games.length)) {
            Supplier<ValidatableResponse> send = () -> given().port(small.port())
                    .body("1. e4 *")
                    .post("/api/v1/pgn")
                    .then();
            assertThat(unread.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            send.get().spec(problem(503, "busy")).header("Retry-After", notNullValue());
            await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> send.get().statusCode(200));
        }
    }

    @Test
    void aReaderThatWasCutOffDoesNotHoldUpTheShutdown() throws IOException {
        byte[] games = "1. e4 e5 2. Nf3 *\n\n".repeat(200_000).getBytes(StandardCharsets.UTF_8);
        int port;
        try (LocalService small =
                        TestServers.replica(Map.of("chess.files-at-once", "1", "chess.answer-timeout", "1s"));
                Socket unread =
                        RawHttp.begin(small.port(), "POST /api/v1/pgn", games, "Content-Length: " + games.length)) {
            port = small.port();
            assertThat(unread.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> given().port(small.port())
                            .body("1. e4 *")
                            .post("/api/v1/pgn")
                            .then()
                            .statusCode(200));
        }

        assertThat(Files.readString(TestServers.replicaLog(port)))
                .contains("stopped in")
                .doesNotContain("Timed out waiting");
    }

    @Test
    void anUploadIsWorkedOnOnlySoLongAndSaysWhereItStopped() throws IOException {
        try (LocalService small = TestServers.replica(Map.of("chess.file-timeout", "2s"))) {
            List<String> lines = given().port(small.port())
                    .body((FenReader.START + "\n").repeat(10_000))
                    .post("/api/v1/mates?maxMoves=50&budgetMs=50")
                    .asString()
                    .lines()
                    .toList();

            assertThat(lines.get(0)).contains("\"unknown\"");
            assertThat(lines).last().asString().contains("over-budget", "at most 2 s");
        }
    }

    @Test
    void theDefaultBudgetAndJsonLogsAreSettings() throws IOException {
        try (LocalService service = TestServers.replica(
                Map.of("chess.default-budget", "PT0.001S", "quarkus.log.console.json.enabled", "true"))) {
            given().port(service.port())
                    .get("/api/v1/perft?depth=6&" + START)
                    .then()
                    .spec(problem(400, "over-budget"));

            assertThat(Files.readAllLines(TestServers.replicaLog(service.port())))
                    .filteredOn(line -> line.contains("started in"))
                    .singleElement()
                    .satisfies(line ->
                            assertThat(JsonPath.from(line).getString("level")).isEqualTo("INFO"));
        }
    }

    private static Socket endlessSearch(LocalService service) throws IOException {
        return RawHttp.begin(service.port(), "GET /api/v1/perft?depth=20&" + START, new byte[0]);
    }

    private static void awaitMetric(LocalService service, String line) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() ->
                        given().port(service.port()).get("/q/metrics").then().body(containsString(line)));
    }
}
