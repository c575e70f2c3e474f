package cat.placa.access.live;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.access.sample.CounterClient;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** It starts the sample with other settings, and waits out the listener's silence. */
@QuarkusTest
@QuarkusTestResource(value = DeafListenerIT.Elsewhere.class, restrictToAnnotatedClass = true)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeafListenerIT {
    /** Another database answers queries and brings no notification, as a pooler or a former primary does. */
    public static final class Elsewhere implements QuarkusTestResourceLifecycleManager {
        @Override
        public Map<String, String> start() {
            return Map.of(
                    "sample.listener-jdbc-url",
                            TestServers.database("elsewhere").jdbcUrl() + "?user=elsewhere&password=elsewhere",
                    "quarkus.log.file.enabled", "true",
                    "quarkus.log.file.path", "target/deaf-" + UUID.randomUUID() + ".log");
        }

        @Override
        public void stop() {
            // The server stops with the JVM.
        }
    }

    @ConfigProperty(name = "quarkus.log.file.path")
    String log;

    @Test
    void itSaysSoAndStreamsStillCatchUp() {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(Path.of(log)).content().contains("Live events are not heard"));
        assertThat(given().get("/q/metrics").asString()).contains("placa_listener_hearing 0.0");
        CounterClient counter = CounterClient.create();
        try (Stream<String> lines = counter.follow()) {
            Iterator<String> totals =
                    lines.filter(line -> line.startsWith("data:")).distinct().iterator();
            assertThat(totals.next()).isEqualTo("data: 0");

            counter.add(5).statusCode(200);

            assertThat(totals.next()).isEqualTo("data: 5");
        }
    }
}
