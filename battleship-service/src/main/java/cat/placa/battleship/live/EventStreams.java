package cat.placa.battleship.live;

import cat.placa.access.DatabaseOutage;
import cat.placa.access.Token;
import cat.placa.battleship.Settings;
import cat.placa.battleship.game.Event;
import cat.placa.battleship.game.Game;
import cat.placa.battleship.play.GameView;
import cat.placa.battleship.play.Games;
import cat.placa.http.Parameters;
import cat.placa.http.Refusal;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** This replica's open streams. They hold no thread and no connection: a few readers fetch events for all of them. */
@Singleton
class EventStreams {
    private static final Logger LOG = Logger.getLogger(EventStreams.class);
    private static final int READERS = 4;

    /** More than the longest game has events, so only a client that has stopped reading is dropped. */
    private static final int MOST_UNSENT_FRAMES = 2000;

    private final Map<UUID, List<EventStream>> byGame = new ConcurrentHashMap<>();
    private final Set<UUID> awaitingReader = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService readers = Executors.newScheduledThreadPool(READERS);
    private final AtomicInteger open = new AtomicInteger();
    private final Games games;
    private final ObjectMapper json;
    private final int limit;
    private volatile boolean stopping;

    EventStreams(Games games, ObjectMapper json, Settings settings, MeterRegistry metrics) {
        this.games = games;
        this.json = json;
        this.limit = settings.maxStreams();
        metrics.gauge("battleship.streams.open", open);
    }

    /** A player's stream, or nothing if they have already had the game's final event. */
    Optional<Multi<byte[]>> open(UUID id, Token token, @Nullable Integer lastEventId) {
        Games.Seated player = games.read(id, token);
        GameView game = player.view();
        // A finished game's snapshot is still followed by its final event.
        int beforeEnd = game.status() == Game.Status.FINISHED ? game.lastEventId() - 1 : game.lastEventId();
        int seen = lastEventId == null
                ? beforeEnd
                : Parameters.within("Last-Event-ID", lastEventId, 0, game.lastEventId());
        if (seen > beforeEnd) {
            return Optional.empty();
        }
        if (open.get() >= limit || stopping) {
            throw Refusal.busy("This replica takes no more event streams for now. Try again.");
        }
        return Optional.of(Multi.createFrom()
                .emitter(
                        frames -> {
                            EventStream stream = new EventStream(player.seat(), seen, frames, json);
                            if (lastEventId == null) {
                                stream.sendSnapshot(game);
                            } else {
                                // The headers go out with the first frame, and there may be nothing to catch up on.
                                stream.heartbeat();
                            }
                            add(id, stream);
                            frames.onTermination(() -> remove(id, stream));
                        },
                        MOST_UNSENT_FRAMES));
    }

    private void add(UUID game, EventStream stream) {
        open.incrementAndGet();
        byGame.merge(
                game,
                List.of(stream),
                (others, added) ->
                        Stream.concat(others.stream(), added.stream()).toList());
        // Events may have come since its snapshot was read.
        catchUp(game);
        if (stopping) {
            stream.end();
        }
    }

    private void remove(UUID game, EventStream stream) {
        open.decrementAndGet();
        byGame.computeIfPresent(
                game,
                (id, all) -> all.size() == 1
                        ? null
                        : all.stream().filter(other -> !other.equals(stream)).toList());
    }

    /** Soon sends a game's streams whatever they have not had. */
    void catchUp(UUID game) {
        catchUpIn(0, game);
    }

    void catchUpAll() {
        byGame.keySet().forEach(this::catchUp);
    }

    private void catchUpIn(int seconds, UUID game) {
        if (byGame.containsKey(game) && !stopping && awaitingReader.add(game)) {
            var unused = readers.schedule(() -> read(game), seconds, TimeUnit.SECONDS);
        }
    }

    private void read(UUID game) {
        awaitingReader.remove(game);
        List<EventStream> streams = byGame.getOrDefault(game, List.of());
        try {
            streams.stream().mapToInt(EventStream::sent).min().ifPresent(skipped -> {
                List<Event> events = games.eventsAfter(game, skipped);
                streams.forEach(stream -> stream.catchUp(skipped, events));
            });
        } catch (RuntimeException e) {
            if (!DatabaseOutage.explains(e)) {
                LOG.error("Events could not be sent", e);
            }
            catchUpIn(1, game);
        }
    }

    @Scheduled(every = "${battleship.heartbeat-interval}")
    void heartbeat() {
        byGame.values().forEach(streams -> streams.forEach(EventStream::heartbeat));
    }

    /** Shutdown waits for open requests, streams included, so they end first. Their clients resume on another replica. */
    void endAll(@Observes ShutdownDelayInitiatedEvent shutdown) {
        stopping = true;
        byGame.values().forEach(streams -> streams.forEach(EventStream::end));
    }

    @PreDestroy
    void stop() {
        readers.shutdownNow();
    }
}
