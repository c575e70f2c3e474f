package cat.placa.battleship.live;

import cat.placa.battleship.Settings;
import cat.placa.battleship.game.Event;
import cat.placa.battleship.http.DatabaseOutage;
import cat.placa.battleship.http.Problems;
import cat.placa.battleship.play.EventRow;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** This replica's open streams. They hold no thread and no connection: a few readers fetch events for all of them. */
@Singleton
class Followers {
    private static final Logger LOG = Logger.getLogger(Followers.class);
    private static final int READERS = 4;

    private final Map<UUID, List<Follower>> byGame = new ConcurrentHashMap<>();
    private final Set<UUID> awaitingReader = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService readers = Executors.newScheduledThreadPool(READERS);
    private final AtomicInteger open = new AtomicInteger();
    private final int limit;
    private volatile boolean stopping;

    Followers(Settings settings, MeterRegistry metrics) {
        this.limit = settings.maxStreams();
        metrics.gauge("battleship.streams.open", open);
    }

    void requireRoom() {
        if (open.get() >= limit || stopping) {
            throw Problems.of(503, "busy", "This replica takes no more event streams for now. Try again.");
        }
    }

    void add(Follower follower) {
        open.incrementAndGet();
        byGame.merge(
                follower.game(),
                List.of(follower),
                (others, added) ->
                        Stream.concat(others.stream(), added.stream()).toList());
        var unused = follower.ended().thenRun(() -> remove(follower));
        // Events may have come since its snapshot was read.
        wake(follower.game());
        if (stopping) {
            follower.end();
        }
    }

    private void remove(Follower follower) {
        open.decrementAndGet();
        byGame.computeIfPresent(
                follower.game(),
                (game, all) -> all.size() == 1
                        ? null
                        : all.stream().filter(other -> !other.equals(follower)).toList());
    }

    void wake(UUID game) {
        wakeIn(0, game);
    }

    void wakeAll() {
        byGame.keySet().forEach(this::wake);
    }

    private void wakeIn(int seconds, UUID game) {
        if (byGame.containsKey(game) && !stopping && awaitingReader.add(game)) {
            var unused = readers.schedule(() -> read(game), seconds, TimeUnit.SECONDS);
        }
    }

    private void read(UUID game) {
        awaitingReader.remove(game);
        List<Follower> followers = byGame.getOrDefault(game, List.of());
        try {
            followers.stream().mapToInt(Follower::sent).min().ifPresent(skipped -> {
                List<Event> events = QuarkusTransaction.requiringNew().call(() -> EventRow.after(game, skipped));
                followers.forEach(follower -> follower.catchUp(skipped, events));
            });
        } catch (RuntimeException e) {
            if (!DatabaseOutage.explains(e)) {
                LOG.error("Events could not be sent", e);
            }
            wakeIn(1, game);
        }
    }

    @Scheduled(every = "${battleship.heartbeat-interval}")
    void heartbeat() {
        byGame.values().forEach(followers -> followers.forEach(Follower::heartbeat));
    }

    /** Before the server waits for its open requests, which a stream would keep it doing. Clients resume elsewhere. */
    void endAll(@Observes ShutdownDelayInitiatedEvent shutdown) {
        stopping = true;
        byGame.values().forEach(followers -> followers.forEach(Follower::end));
    }

    @PreDestroy
    void stop() {
        readers.shutdownNow();
    }
}
