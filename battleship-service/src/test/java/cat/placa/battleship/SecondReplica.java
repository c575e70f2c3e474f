package cat.placa.battleship;

import static io.restassured.RestAssured.given;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.TcpProxy;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.TestServers;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Another replica on the same database, with small limits and a connection that can be cut. It stops with the JVM. */
public final class SecondReplica {
    private static final Database DATABASE = TestServers.database(ServiceInfrastructure.DATABASE);
    private static final TcpProxy PROXY = TcpProxy.to(DATABASE.host(), DATABASE.port());
    private static final LocalService SERVICE = TestServers.stoppedAtExit(TestServers.replica(settings()));

    private SecondReplica() {}

    public static int port() {
        return SERVICE.port();
    }

    public static void withoutDatabase(Runnable meanwhile) {
        PROXY.disconnect();
        try {
            meanwhile.run();
        } finally {
            PROXY.reconnect();
        }
        // Each connection that was cut fails once, and the pool then drops it.
        await().atMost(Duration.ofMinutes(1))
                .until(() -> AtOnce.run(
                                20,
                                i -> given().port(port())
                                        .header("Authorization", "Bearer " + i)
                                        .get("/api/v1/games/" + UUID.randomUUID())
                                        .statusCode())
                        .stream()
                        .allMatch(status -> status == 404));
    }

    private static Map<String, String> settings() {
        Map<String, String> settings =
                new HashMap<>(DATABASE.through(PROXY.port()).settings());
        settings.putAll(Map.of(
                "battleship.shots-per-page",
                "25",
                "battleship.clean-up-interval",
                "1s",
                "battleship.game-retention",
                "36500d",
                "battleship.max-json-size",
                "1K",
                "battleship.games-per-minute",
                "0",
                "battleship.boards-per-minute",
                "2"));
        return settings;
    }
}
