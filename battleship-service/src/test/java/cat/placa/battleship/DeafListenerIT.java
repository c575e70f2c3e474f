package cat.placa.battleship;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.TestServers;
import io.restassured.path.json.JsonPath;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@NeedsPosixShell
class DeafListenerIT {
    /** Another database answers queries and brings no notification, as a pooler or a former primary does. */
    @Test
    void itSaysSoAndStreamsStillCatchUp() throws Exception {
        Map<String, String> settings =
                new HashMap<>(TestServers.database("deaf").settings());
        settings.put(
                "battleship.listener-jdbc-url",
                TestServers.database("elsewhere").jdbcUrl() + "?user=elsewhere&password=elsewhere");
        try (LocalService service = TestServers.replica(settings)) {
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(TestServers.replicaLog(service.port()))
                            .content()
                            .contains("Live events are not heard"));
            assertThat(given().port(service.port()).get("/q/metrics").asString())
                    .contains("placa_listener_hearing 0.0");
            JsonPath game = given().port(service.port())
                    .body("{\"opponent\": \"human\"}")
                    .post("/api/v1/games")
                    .jsonPath();
            String path = "/api/v1/games/" + game.getString("id");
            HttpRequest events = HttpRequest.newBuilder(service.address().resolve(path + "/events"))
                    .header("Authorization", "Bearer " + game.getString("token"))
                    .build();
            Iterator<String> stream = HttpClient.newHttpClient()
                    .send(events, HttpResponse.BodyHandlers.ofLines())
                    .body()
                    .filter(line -> line.startsWith("event:"))
                    .iterator();
            assertThat(stream.next()).contains("snapshot");

            given().port(service.port())
                    .body(Map.of("invite", game.getString("invite")))
                    .post(path + "/join")
                    .then()
                    .statusCode(200);

            assertThat(CompletableFuture.supplyAsync(stream::next))
                    .succeedsWithin(Duration.ofMinutes(1))
                    .asString()
                    .contains("joined");
        }
    }
}
