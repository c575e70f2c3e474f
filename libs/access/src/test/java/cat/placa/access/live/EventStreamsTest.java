package cat.placa.access.live;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.access.sample.CounterClient;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EventStreamsTest {
    private static final int TOKEN_SHARE = 3;

    private CounterClient counter;

    @BeforeEach
    void createCounter() {
        counter = CounterClient.create();
    }

    @Test
    void theListenerProvesThatItHearsAndPassesOnAChange() {
        awaitMetrics("placa_listener_hearing 1.0", "placa_database_writable 1.0");
        try (Stream<String> lines = counter.follow()) {
            Iterator<String> totals =
                    lines.filter(line -> line.startsWith("data:")).distinct().iterator();
            assertThat(totals.next()).isEqualTo("data: 0");

            counter.add(5);

            assertThat(totals.next()).isEqualTo("data: 5");
        }
    }

    @Test
    void aStreamEndsWithItsToken() {
        try (Stream<String> lines = counter.follow()) {
            Iterator<String> totals =
                    lines.filter(line -> line.startsWith("data:")).distinct().iterator();
            assertThat(totals.next()).isEqualTo("data: 0");

            counter.request().post("/token").then().statusCode(200);

            assertThat(totals).isExhausted();
        }
    }

    @Test
    void aStreamPastTheShareIsRefusedUntilOneCloses() {
        awaitOpenStreams(0);
        List<Stream<String>> streams =
                Stream.generate(counter::follow).limit(TOKEN_SHARE).toList();
        try {
            awaitOpenStreams(TOKEN_SHARE);
            counter.request().get("/events").then().spec(problem(503, "busy")).header("Retry-After", notNullValue());

            streams.get(0).close();
            awaitOpenStreams(TOKEN_SHARE - 1);
            try (Stream<String> another = counter.follow()) {
                assertThat(another.anyMatch("data: 0"::equals)).isTrue();
            }
        } finally {
            streams.forEach(Stream::close);
        }
        awaitOpenStreams(0);
    }

    @Test
    void aQuietStreamGetsCommentLines() {
        try (Stream<String> lines = counter.follow()) {
            assertThat(lines.dropWhile(line -> !line.startsWith("data:")).anyMatch(":"::equals))
                    .isTrue();
        }
    }

    private static void awaitOpenStreams(int count) {
        awaitMetrics("sample_streams_open " + count + ".0");
    }

    private static void awaitMetrics(String... lines) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(given().get("/q/metrics").asString()).contains(lines));
    }
}
