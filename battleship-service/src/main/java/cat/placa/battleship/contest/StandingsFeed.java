package cat.placa.battleship.contest;

import cat.placa.access.live.EventStream;
import cat.placa.access.live.Feed;
import cat.placa.access.live.SharedReads;
import cat.placa.access.token.Authorization;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends the whole table whenever it has changed, and ends once it is final. */
final class StandingsFeed implements Feed {
    private final Supplier<Results.Table> shared;
    private final @Nullable UUID entry;
    private final Authorization authorization;
    private final Instant openedAt;
    private Standings sent;

    /** Reads at once, since {@link #start} must not block. */
    StandingsFeed(Results results, SharedReads reads, UUID contest, @Nullable UUID entry, Authorization authorization) {
        this.shared = () -> reads.of(contest, Results.Table.class, () -> results.table(contest));
        this.entry = entry;
        this.authorization = authorization;
        Results.Table first = results.upToDateTable(contest);
        this.openedAt = first.readAt();
        this.sent = first.standings().seenBy(entry);
    }

    @Override
    public void start(EventStream stream) {
        stream.sendInstead("standings", sent);
    }

    @Override
    public void catchUp(EventStream stream) {
        Results.Table table = shared.get();
        Standings current =
                table.readAt().isBefore(openedAt) ? sent : table.standings().seenBy(entry);
        if (current.status() != sent.status() || !current.entries().equals(sent.entries())) {
            // Only now, so that a stream with nothing to send costs no read of its own.
            authorization.recheck();
            sent = current;
            stream.sendInstead("standings", current);
        }
        if (sent.status() == ContestStatus.FINISHED && !sent.referencesPending()) {
            stream.end();
        }
    }
}
