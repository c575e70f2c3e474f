package cat.placa.chess.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class InOrderTest {
    @Test
    @Timeout(60)
    void aSlowTaskKeepsItsPlaceAndTheHeartbeatGoesOnMeanwhile() throws IOException {
        List<String> results = new ArrayList<>();
        CompletableFuture<String> atHeartbeat = new CompletableFuture<>();

        try (InOrder<String> work =
                new InOrder<>(2, 4, results::add, Duration.ofMillis(20), () -> atHeartbeat.complete("slow"))) {
            work.submit(1, atHeartbeat::join);
            work.submit(1, () -> "quick");
            work.drain();
        }

        assertThat(results).containsExactly("slow", "quick");
    }

    @Test
    @Timeout(60)
    void aTaskThatTakesEveryPermitIsHandedOnBeforeTheNextIsTaken() throws IOException {
        List<String> results = new ArrayList<>();
        CompletableFuture<String> atHeartbeat = new CompletableFuture<>();
        try (InOrder<String> work =
                new InOrder<>(2, 4, results::add, Duration.ofMillis(20), () -> atHeartbeat.complete("heavy"))) {
            work.submit(9, atHeartbeat::join);

            assertThat(results).containsExactly("heavy");
        }
    }
}
