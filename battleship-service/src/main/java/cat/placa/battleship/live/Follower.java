package cat.placa.battleship.live;

import cat.placa.battleship.game.Event;
import cat.placa.battleship.game.Seat;
import cat.placa.battleship.play.GameView;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.http.HttpServerResponse;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** One open stream. It remembers the last event that it sent, so no wake-up can cause a gap or a repeat. */
final class Follower {
    private final UUID game;
    private final Seat seat;
    private final HttpServerResponse response;
    private final ObjectMapper json;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile int sent;

    Follower(UUID game, Seat seat, int sent, HttpServerResponse response, ObjectMapper json) {
        this.game = game;
        this.seat = seat;
        this.sent = sent;
        this.response = response;
        this.json = json;
    }

    UUID game() {
        return game;
    }

    int sent() {
        return sent;
    }

    CompletableFuture<Void> ended() {
        return ended;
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

    /** Keeps proxies from dropping a quiet stream. A client that has stopped reading is dropped instead. */
    synchronized void heartbeat() {
        if (!ended.isDone() && (response.closed() || response.writeQueueFull())) {
            end();
        }
        write(":\n\n");
    }

    synchronized void end() {
        if (!ended.isDone() && !response.closed()) {
            response.end();
        }
        ended.complete(null);
    }

    private synchronized void send(String name, Object data) {
        write("id: %d\nevent: %s\ndata: %s\n\n".formatted(sent, name, json.valueToTree(data)));
    }

    private void write(String text) {
        if (!ended.isDone()) {
            response.write(text);
        }
    }
}
