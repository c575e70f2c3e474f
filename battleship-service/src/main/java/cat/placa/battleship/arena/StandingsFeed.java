package cat.placa.battleship.arena;

import cat.placa.access.live.EventStream;
import cat.placa.access.live.Feed;
import java.util.function.Supplier;

/** Sends the whole table whenever it has changed, and ends once it is final. */
final class StandingsFeed implements Feed {
    private final Supplier<Standings> reader;
    private Standings sent;

    /** Reads at once, so that a wrong token is refused before the stream opens. */
    StandingsFeed(Supplier<Standings> reader) {
        this.reader = reader;
        this.sent = reader.get();
    }

    @Override
    public void start(EventStream stream) {
        stream.send("standings", sent);
    }

    @Override
    public void catchUp(EventStream stream) {
        Standings current = reader.get();
        if (current.status() != sent.status() || !current.entries().equals(sent.entries())) {
            sent = current;
            stream.send("standings", current);
        }
        if (sent.status() == ContestStatus.FINISHED && !sent.referencesPending()) {
            stream.end();
        }
    }
}
