package cat.placa.access.ratelimit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.access.sample.CounterClient;
import cat.placa.devkit.testing.RawHttp;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one client's requests can hold up, and what they cannot. */
@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RequestPermitsTest {
    private static final int TOKEN_SHARE = 3;
    private static final int ADDRESS_SHARE = 9;
    private static final String ADDITION = "{\"amount\": 1}";

    private final List<Socket> open = new ArrayList<>();

    @AfterEach
    void leave() throws IOException {
        for (Socket socket : open) {
            socket.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, " + TOKEN_SHARE, "4, " + ADDRESS_SHARE})
    void aBurstPastItsShareWaitsOutsideTheDatabaseAndIsServed(int tokens, int share) throws IOException, SQLException {
        List<CounterClient> counters =
                Stream.generate(CounterClient::create).limit(tokens).toList();
        try (Connection lock = lock(counters)) {
            for (CounterClient counter : counters) {
                burst(counter);
            }

            await().during(Duration.ofMillis(500)).until(() -> waitingForALock() == share);
            lock.rollback();
        }

        for (Socket socket : open) {
            assertThat(status(socket)).isEqualTo("200");
        }
    }

    @Test
    void oneTokensBurstHoldsUpNoOtherToken() throws IOException, SQLException {
        CounterClient busy = CounterClient.create();
        try (Connection lock = lock(List.of(busy))) {
            burst(busy);
            await().until(() -> waitingForALock() == TOKEN_SHARE);

            CounterClient.create().add(1).statusCode(200);
            lock.rollback();
        }

        for (Socket socket : open) {
            assertThat(status(socket)).isEqualTo("200");
        }
    }

    @Test
    void stalledBodiesAndOpenStreamsHoldNoPermit() throws IOException {
        CounterClient counter = CounterClient.create();
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < TOKEN_SHARE; i++) {
            stalled.add(begin(counter, "POST", "/additions", "", ADDITION.length()));
            assertThat(status(begin(counter, "GET", "/events", "", 0))).isEqualTo("200");
        }

        assertThat(counter.total()).isZero();

        // They would have had a 408 by now, if the others had waited for them.
        for (Socket socket : stalled) {
            socket.getOutputStream().write(ADDITION.getBytes(StandardCharsets.UTF_8));
            assertThat(status(socket)).isEqualTo("200");
        }
    }

    private static Connection lock(List<CounterClient> counters) throws SQLException {
        return Sql.holding(
                "select from counter where id = any(?::uuid[]) for update",
                counters.stream().map(CounterClient::id).collect(Collectors.joining(",", "{", "}")));
    }

    private static int waitingForALock() {
        return Sql.run("select 1 from pg_stat_activity where wait_event_type = 'Lock'")
                .size();
    }

    private void burst(CounterClient counter) throws IOException {
        for (int i = 0; i < 2 * ADDRESS_SHARE; i++) {
            begin(counter, "POST", "/additions", ADDITION, ADDITION.length());
        }
    }

    private Socket begin(CounterClient counter, String method, String route, String sent, int declared)
            throws IOException {
        Socket socket = RawHttp.begin(
                RestAssured.port,
                method + " " + counter.path() + route,
                sent.getBytes(StandardCharsets.UTF_8),
                "Authorization: Bearer " + counter.token(),
                "Content-Length: " + declared);
        open.add(socket);
        return socket;
    }

    private static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9);
    }
}
