package cat.placa.http.client;

import static java.util.Objects.requireNonNullElse;

import cat.placa.http.HttpSettings;
import cat.placa.http.problem.Refusal;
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
 * share. A client's only permit may be larger than the share, so that any one request can be served. Clients that wait are
 * served in rotation, so a long queue of one client's requests delays another's by one turn.
 */
public final class SharedPool {
    private final long capacity;
    private final long addressShare;
    private final long accountShare;
    private final String whenBusy;

    private final Map<String, Long> byAddress = new HashMap<>();
    private final Map<Object, Long> byAccount = new HashMap<>();
    private final Map<Client, Deque<Waiter>> queues = new LinkedHashMap<>();
    private long used;

    private record Waiter(Permit permit, long amount, CompletableFuture<Void> granted) {}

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
    public Permit permitFor(Client client) {
        return new Permit(client);
    }

    public synchronized long used() {
        return used;
    }

    private void serveWaiters() {
        // Outside the lock, since whoever waited goes on in this thread.
        for (Waiter waiter = grantNext(); waiter != null; waiter = grantNext()) {
            waiter.granted().complete(null);
        }
    }

    private synchronized @Nullable Waiter grantNext() {
        for (Deque<Waiter> queue : queues.values()) {
            Waiter first = queue.getFirst();
            if (first.permit().tryTake(first.amount())) {
                leaveQueue(first);
                return first;
            }
        }
        return null;
    }

    private synchronized void leaveQueue(Waiter waiter) {
        queues.computeIfPresent(waiter.permit().client, (client, queue) -> {
            queue.remove(waiter);
            return queue.isEmpty() ? null : queue;
        });
    }

    private static <K> void add(Map<K, Long> counts, K key, long amount) {
        counts.compute(key, (same, before) -> {
            long after = requireNonNullElse(before, 0L) + amount;
            return after == 0 ? null : after;
        });
    }

    /** What one request holds. It can grow, and closing it gives everything back, however often that is done. */
    public final class Permit implements AutoCloseable {
        private final Client client;
        private long held;
        private boolean closed;
        private @Nullable Waiter waiter;

        private Permit(Client client) {
            this.client = client;
        }

        /** Takes that much more now, or refuses the request. */
        public void take(long amount) {
            if (!tryTake(amount)) {
                throw Refusal.busy(whenBusy);
            }
        }

        /** Completes once that much more is taken, or fails with a {@link Refusal}. No thread waits. */
        public Uni<Void> takeWithin(long amount, Duration timeout) {
            // A permit is handed over in the context of the request that gives it up, in which this one must not go on.
            Context own = Vertx.currentContext();
            Uni<Void> taken = Uni.createFrom().completionStage(() -> askFor(amount, timeout));
            return own == null ? taken : taken.emitOn(rest -> own.runOnContext(ready -> rest.run()));
        }

        /** The same, for a thread that may wait. */
        public void await(long amount, Duration timeout) {
            if (!tryTake(amount)) {
                Uni.createFrom()
                        .completionStage(askFor(amount, timeout))
                        .await()
                        .indefinitely();
            }
        }

        /** Refuses the request if it is still waiting. One that has its permit keeps it until it is closed. */
        public void stopWaiting() {
            Waiter waiting;
            synchronized (SharedPool.this) {
                waiting = waiter;
            }
            if (waiting != null) {
                waiting.granted().cancel(false);
            }
        }

        private CompletableFuture<Void> askFor(long amount, Duration timeout) {
            synchronized (SharedPool.this) {
                if (tryTake(amount)) {
                    return CompletableFuture.completedFuture(null);
                }
                Waiter waiting = new Waiter(this, amount, new CompletableFuture<>());
                if (!closed) {
                    waiter = waiting;
                    queues.computeIfAbsent(client, first -> new ArrayDeque<>()).add(waiting);
                }
                return waiting.granted()
                        .orTimeout(closed ? 0 : timeout.toMillis(), TimeUnit.MILLISECONDS)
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
                if (waiter != null) {
                    leaveQueue(waiter);
                }
                // A client that has had its turn goes to the back.
                Deque<Waiter> queue = held > 0 ? queues.remove(client) : null;
                if (queue != null) {
                    queues.put(client, queue);
                }
                count(-held);
            }
            serveWaiters();
        }
    }
}
