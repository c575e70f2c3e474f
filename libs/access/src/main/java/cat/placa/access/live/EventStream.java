package cat.placa.access.live;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.operators.multi.processors.UnicastProcessor;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * One client's open stream of server-sent events. It writes the frames itself because Quarkus leaves out the space in
 * {@code data: }, on which clients rely.
 */
public final class EventStream {
    /** More than the longest game has events, so only a client that has stopped reading is dropped. */
    private static final int MOST_UNSENT_FRAMES = 2000;

    private final Queue<byte[]> unsent = new LinkedBlockingQueue<>(MOST_UNSENT_FRAMES);

    /** Not an emitter, whose own queue can hang the event loop for ever if the client leaves while a frame is sent. */
    private final UnicastProcessor<byte[]> frames = UnicastProcessor.create(unsent, () -> {});

    private final ObjectMapper json;
    private volatile Instant lastReady = Instant.now();

    EventStream(ObjectMapper json) {
        this.json = json;
    }

    Multi<byte[]> frames() {
        return frames;
    }

    public void send(String name, Object data) {
        write("event: %s\ndata: %s\n\n".formatted(name, json.valueToTree(data)));
    }

    /** For a state that is sent whole, where a client that lags needs only the latest. It replaces whatever is unsent. */
    public void sendInstead(String name, Object data) {
        unsent.clear();
        send(name, data);
    }

    /** A client that reconnects sends the last id back as {@code Last-Event-ID}. */
    public void send(int id, String name, Object data) {
        write("id: %d\nevent: %s\ndata: %s\n\n".formatted(id, name, json.valueToTree(data)));
    }

    /** An empty comment, which keeps proxies from dropping a quiet stream. */
    public void heartbeat() {
        write(":\n\n");
    }

    public void end() {
        frames.onComplete();
    }

    /** The server asks for a frame only once the client has taken the one before. */
    boolean isUnreadFor(Duration time) {
        if (unsent.isEmpty()) {
            lastReady = Instant.now();
        }
        return lastReady.plus(time).isBefore(Instant.now());
    }

    private void write(String frame) {
        frames.onNext(frame.getBytes(StandardCharsets.UTF_8));
    }
}
