package cat.placa.access.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.helpers.test.AssertSubscriber;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class EventStreamTest {
    @Test
    void aStreamIsUnreadOnceItsClientHasTakenNothingForTheTime() {
        Duration time = Duration.ofMillis(20);
        AtomicReference<EventStream> stream = new AtomicReference<>();
        AssertSubscriber<byte[]> client = Multi.createFrom()
                .<byte[]>emitter(frames -> stream.set(new EventStream(frames, new ObjectMapper())), 10)
                .subscribe()
                .withSubscriber(AssertSubscriber.create(1));
        stream.get().heartbeat();
        await().until(() -> stream.get().isUnreadFor(time));

        client.request(1);
        assertThat(stream.get().isUnreadFor(time)).isFalse();
    }
}
