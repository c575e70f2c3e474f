package cat.placa.access.live;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.subscription.MultiEmitter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;

/**
 * One client's open stream of server-sent events. It writes the frames itself because Quarkus leaves out the space in
 * {@code data: }, on which clients rely.
 */
public final class EventStream {
    private final MultiEmitter<? super byte[]> frames;
    private final ObjectMapper json;
    private volatile Instant lastReady = Instant.now();

    EventStream(MultiEmitter<? super byte[]> frames, ObjectMapper json) {
        this.frames = frames;
        this.json = json;
    }

    public void send(String name, Object data) {
        write("event: %s\ndata: %s\n\n".formatted(name, json.valueToTree(data)));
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
        frames.complete();
    }

    /** The server asks for a frame only once the client has taken the one before. */
    boolean isUnreadFor(Duration time) {
        if (frames.requested() > 0) {
            lastReady = Instant.now();
        }
        return lastReady.plus(time).isBefore(Instant.now());
    }

    private void write(String frame) {
        frames.emit(frame.getBytes(StandardCharsets.UTF_8));
    }
}
