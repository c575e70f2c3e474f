package cat.placa.battleship;

import static io.restassured.RestAssured.given;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import java.time.Duration;

public final class Metrics {
    private Metrics() {}

    public static void awaitOpenStreams(int count) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> given().get("/q/metrics")
                        .then()
                        .body(containsString("battleship_streams_open " + count + ".0")));
    }
}
