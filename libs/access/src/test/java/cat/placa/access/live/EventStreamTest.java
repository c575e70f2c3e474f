package cat.placa.access.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.helpers.test.AssertSubscriber;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EventStreamTest {
    private final ObjectMapper json = new ObjectMapper();

    @Test
    void aStreamIsUnreadOnceItsClientHasTakenNothingForTheTime() {
        Duration time = Duration.ofMillis(20);
        EventStream stream = new EventStream(json);
        AssertSubscriber<byte[]> client = stream.frames().subscribe().withSubscriber(AssertSubscriber.create(1));
        stream.heartbeat();
        stream.heartbeat();
        while (!stream.isUnreadFor(time)) {
            Thread.onSpinWait();
        }

        client.request(1);
        assertThat(stream.isUnreadFor(time)).isFalse();
    }

    @Test
    void aClientThatLagsIsKeptOnlyTheLatestState() {
        EventStream stream = new EventStream(json);
        AssertSubscriber<byte[]> client = stream.frames().subscribe().withSubscriber(AssertSubscriber.create(0));

        IntStream.rangeClosed(1, 3).forEach(state -> stream.sendInstead("standings", state));

        assertThat(client.request(3).getItems())
                .singleElement()
                .isEqualTo("event: standings\ndata: 3\n\n".getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aClientCanLeaveWhileFramesAreSent() {
        for (int round = 0; round < 200; round++) {
            EventStream stream = new EventStream(json);
            AssertSubscriber<byte[]> client = stream.frames().subscribe().withSubscriber(AssertSubscriber.create(0));
            IntStream.range(0, 2000).forEach(frame -> stream.heartbeat());
            CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> client.request(2000));
            while (client.getItems().isEmpty()) {
                Thread.onSpinWait();
            }

            client.cancel();

            assertThat(sending).succeedsWithin(Duration.ofSeconds(30));
        }
    }
}
