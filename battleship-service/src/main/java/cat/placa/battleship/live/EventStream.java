package cat.placa.battleship.live;

import cat.placa.battleship.game.Event;
import cat.placa.battleship.game.Seat;
import cat.placa.battleship.play.GameView;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.subscription.MultiEmitter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * One open stream of server-sent events. It remembers the last event that it sent, so no notification can cause a gap or a
 * repeat. It writes the frames itself because Quarkus leaves out the space in {@code data: }, on which clients rely.
 */
final class EventStream {
    private final Seat seat;
    private final MultiEmitter<? super byte[]> frames;
    private final ObjectMapper json;
    private volatile int sent;

    EventStream(Seat seat, int sent, MultiEmitter<? super byte[]> frames, ObjectMapper json) {
        this.seat = seat;
        this.sent = sent;
        this.frames = frames;
        this.json = json;
    }

    int sent() {
        return sent;
    }

    void sendSnapshot(GameView view) {
        send("snapshot", view);
    }

    /** {@code events} are those after the first {@code skipped}, which is no more than this has sent. */
    synchronized void catchUp(int skipped, List<Event> events) {
        for (Event event : events.subList(Math.min(events.size(), sent - skipped), events.size())) {
            EventView view = EventView.of(event, seat);
            sent = sent + 1;
            send(view.name(), view.data());
            if (event instanceof Event.Finished) {
                end();
            }
        }
    }

    /** An empty comment, which keeps proxies from dropping a quiet stream. */
    void heartbeat() {
        write(":\n\n");
    }

    void end() {
        frames.complete();
    }

    private void send(String name, Object data) {
        write("id: %d\nevent: %s\ndata: %s\n\n".formatted(sent, name, json.valueToTree(data)));
    }

    private void write(String frame) {
        frames.emit(frame.getBytes(StandardCharsets.UTF_8));
    }
}
