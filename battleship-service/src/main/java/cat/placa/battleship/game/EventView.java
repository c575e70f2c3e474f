package cat.placa.battleship.game;

import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Seat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event as one player may see it. A placed fleet is never in it. */
record EventView(String name, Map<String, @Nullable Object> data) {
    static EventView of(Event event, Seat viewer) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        if (event instanceof Event.Placed placed) {
            data.put("by", Side.of(placed.by(), viewer));
            return new EventView("placed", data);
        }
        if (event instanceof Event.Started started) {
            data.put("by", Side.of(started.first(), viewer));
            return new EventView("started", data);
        }
        if (event instanceof Event.Fired fired) {
            data.put("by", Side.of(fired.by(), viewer));
            data.put("x", fired.report().x());
            data.put("y", fired.report().y());
            data.put("result", fired.report().result());
            data.put("ship", fired.report().ship());
            return new EventView("shot", data);
        }
        if (event instanceof Event.Finished finished) {
            data.put("winner", finished.winner() == null ? null : Side.of(finished.winner(), viewer));
            data.put("endedBy", finished.ending());
            return new EventView("finished", data);
        }
        return new EventView("joined", data);
    }
}
