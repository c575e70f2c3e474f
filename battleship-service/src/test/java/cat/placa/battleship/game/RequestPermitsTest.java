package cat.placa.battleship.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.testing.RawHttp;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What one client's requests can hold up, and what they cannot. */
@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RequestPermitsTest {
    private static final int REQUESTS_AT_ONCE = 10;
    private static final String FLEET = "{\"random\": true}";

    private final List<Socket> open = new ArrayList<>();

    @AfterEach
    void leave() throws IOException {
        for (Socket socket : open) {
            socket.close();
        }
    }

    @Test
    void aBurstWaitsOutsideTheDatabaseAndIsServed() throws IOException, SQLException {
        Player host = Player.host(Player.TINY);
        try (Connection lock = Sql.holding("select from game where id = ?::uuid for update", host.game())) {
            for (int i = 0; i < 3 * REQUESTS_AT_ONCE; i++) {
                begin(host, "PUT", "/fleet", FLEET, FLEET.length());
            }

            await().during(Duration.ofSeconds(1))
                    .until(() -> Sql.run("select 1 from pg_stat_activity where wait_event_type = 'Lock'")
                                    .size()
                            == REQUESTS_AT_ONCE);
            lock.rollback();
        }

        for (Socket socket : open) {
            assertThat(status(socket)).isEqualTo("200");
        }
    }

    @Test
    void stalledBodiesAndOpenStreamsHoldNoTurn() throws IOException {
        Player host = Player.host(Player.TINY);
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < REQUESTS_AT_ONCE; i++) {
            stalled.add(begin(host, "PUT", "/fleet", "", FLEET.length()));
            assertThat(status(begin(host, "GET", "/events", "", 0))).isEqualTo("200");
        }

        host.look();

        // They would have had a 408 by now, if the others had waited for them.
        for (Socket socket : stalled) {
            socket.getOutputStream().write(FLEET.getBytes(StandardCharsets.UTF_8));
            assertThat(status(socket)).isEqualTo("200");
        }
    }

    private Socket begin(Player player, String method, String route, String sent, int declared) throws IOException {
        Socket socket = RawHttp.begin(
                player.port(),
                method + " /api/v1/games/" + player.game() + route,
                sent.getBytes(StandardCharsets.UTF_8),
                "Authorization: Bearer " + player.token(),
                "Content-Length: " + declared);
        open.add(socket);
        return socket;
    }

    private static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9);
    }
}
