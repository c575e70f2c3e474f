package cat.placa.chess.api;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;
import static org.hamcrest.Matchers.nullValue;
import cat.placa.chess.notation.FenReader;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import cat.placa.devkit.testing.NeedsPosixShell;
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
            try (Socket client = new Socket(InetAddress.getLoopbackAddress(), small.port())) {
                client.getOutputStream()
                        .write("GET /api/v1/perft?depth=20&%s HTTP/1.1\r\nHost: localhost\r\n\r\n"
                                .formatted(START)
                                .getBytes(StandardCharsets.US_ASCII));
                await().untilAsserted(() -> get.apply("/q/metrics").body(containsString("chess_searches_running 1")));

                get.apply("/api/v1/mate?" + START).spec(problem(503, "busy")).header("Retry-After", notNullValue());
                get.apply("/api/v1/check?" + START).statusCode(200);
            }
            await().untilAsserted(() -> get.apply("/api/v1/mate?" + START).statusCode(200));
        }
    }
}
