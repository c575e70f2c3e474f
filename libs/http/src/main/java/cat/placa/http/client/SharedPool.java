package cat.placa.http.client;

import cat.placa.http.HttpSettings;
import cat.placa.http.problem.Refusal;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Something scarce on this replica, such as memory or streams, of which no address and no account gets more than its
 * share. A client's only place may be larger than the share, so that any one request can be served. Clients that wait are
 * served in rotation, so a long line of one client's requests delays another's by one turn.
 */
public final class SharedPool {
    private final long capacity;
    private final long addressShare;
    private final long accountShare;
    private final String whenBusy;

    private final Map<String, Long> byAddress = new HashMap<>();
    private final Map<Object, Long> byAccount = new HashMap<>();
    private final Map<Client, Deque<Wish>> lines = new LinkedHashMap<>();
    private long used;

    private record Wish(Place place, long amount, CompletableFuture<Void> granted) {}

    /** {@code whenBusy} is the message of the refusal. */
    public SharedPool(long capacity, long addressShare, long accountShare, String whenBusy) {
        this.capacity = capacity;
        this.addressShare = addressShare;
        this.accountShare = accountShare;
        this.whenBusy = whenBusy;
    }

    /** With the shares that the operator has set. */
    public SharedPool(long capacity, HttpSettings settings, String whenBusy) {
        this(capacity, capacity * settings.addressShare() / 100, capacity * settings.tokenShare() / 100, whenBusy);
    }

    /** It holds nothing yet. */
    public Place placeFor(Client client) {
        return new Place(client);
    }

    public synchronized long used() {
        return used;
    }

    private void serveTheLines() {
        // Outside the lock, since whoever waited goes on in this thread.
        for (Wish wish = grantNext(); wish != null; wish = grantNext()) {
            wish.granted().complete(null);
        }
    }

    private synchronized @Nullable Wish grantNext() {
        for (Deque<Wish> line : lines.values()) {
            Wish first = line.getFirst();
            if (first.place().tryTake(first.amount())) {
                leaveLine(first);
                return first;
            }
        }
        return null;
    }

    private synchronized void leaveLine(Wish wish) {
        lines.computeIfPresent(wish.place().client, (client, line) -> {
            line.remove(wish);
            return line.isEmpty() ? null : line;
        });
    }

    private static <K> void add(Map<K, Long> counts, K key, long amount) {
        counts.compute(key, (same, before) -> {
            long after = requireNonNullElse(before, 0L) + amount;
            return after == 0 ? null : after;
        });
    }

    /** What one request holds. It can grow, and closing it gives everything back, however often that is done. */
    public final class Place implements AutoCloseable {
        private final Client client;
        private long held;
        private boolean closed;
        private @Nullable Wish wish;

        private Place(Client client) {
            this.client = client;
        }

        /** Takes that much more now, or refuses the request. */
        public void take(long amount) {
            if (!tryTake(amount)) {
                throw Refusal.busy(whenBusy);
            }
        }

        /** Completes once that much more is taken, or fails with a {@link Refusal}. No thread waits. */
        public Uni<Void> takeWithin(long amount, Duration patience) {
            // A place is handed over in the context of the request that gives it up, in which this one must not go on.
            Context own = Vertx.currentContext();
            Uni<Void> taken = Uni.createFrom().completionStage(() -> askFor(amount, patience));
            return own == null ? taken : taken.emitOn(rest -> own.runOnContext(ready -> rest.run()));
        }

        /** The same, for a thread that may wait. */
        public void await(long amount, Duration patience) {
            if (!tryTake(amount)) {
                Uni.createFrom()
                        .completionStage(askFor(amount, patience))
                        .await()
                        .indefinitely();
            }
        }

        /** Refuses the request if it is still waiting. One that has its turn keeps it until it is closed. */
        public void stopWaiting() {
            Wish waiting;
            synchronized (SharedPool.this) {
                waiting = wish;
            }
            if (waiting != null) {
                waiting.granted().cancel(false);
            }
        }

        private CompletableFuture<Void> askFor(long amount, Duration patience) {
            synchronized (SharedPool.this) {
                if (tryTake(amount)) {
                    return CompletableFuture.completedFuture(null);
                }
                Wish waiting = new Wish(this, amount, new CompletableFuture<>());
                if (!closed) {
                    wish = waiting;
                    lines.computeIfAbsent(client, first -> new ArrayDeque<>()).add(waiting);
                }
                return waiting.granted()
                        .orTimeout(closed ? 0 : patience.toMillis(), TimeUnit.MILLISECONDS)
                        .exceptionally(gaveUp -> {
                            close();
                            throw Refusal.busy(whenBusy);
                        });
            }
        }

        /** Takes that much more if it is there. */
        public boolean tryTake(long amount) {
            synchronized (SharedPool.this) {
                boolean fits = !closed
                        && used + amount <= capacity
                        && isWithin(addressShare, byAddress.get(client.address()), amount)
                        && isWithin(accountShare, byAccount.get(client.account()), amount);
                if (fits) {
                    count(amount);
                }
                return fits;
            }
        }

        private boolean isWithin(long share, @Nullable Long taken, long amount) {
            return taken == null || taken == held || taken + amount <= share;
        }

        private void count(long amount) {
            held += amount;
            used += amount;
            add(byAddress, client.address(), amount);
            if (client.account() != null) {
                add(byAccount, client.account(), amount);
            }
        }

        @Override
        public void close() {
            synchronized (SharedPool.this) {
                closed = true;
                if (wish != null) {
                    leaveLine(wish);
                }
                // A client that has had its turn goes to the back.
                Deque<Wish> line = held > 0 ? lines.remove(client) : null;
                if (line != null) {
                    lines.put(client, line);
                }
                count(-held);
            }
            serveTheLines();
        }
    }
}
