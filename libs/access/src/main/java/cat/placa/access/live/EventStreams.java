package cat.placa.access.live;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.DatabaseOutage;
import cat.placa.access.token.Caller;
import cat.placa.http.HttpSettings;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.CurrentRequest;
import cat.placa.http.flow.RequestBodies;
import cat.placa.http.flow.ResponseSender;
import cat.placa.http.problem.RedactedException;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestMulti;

/** This replica's open streams. They hold no thread and no connection: a few readers catch all of them up. */
@Singleton
public class EventStreams {
    private static final Logger LOG = Logger.getLogger(EventStreams.class);
    private static final int READERS = 4;

    private record Subscriber(
            Set<UUID> subjects, Feed feed, EventStream stream, AtomicBoolean awaitsReader, Runnable drop) {}

    private final Set<Subscriber> all = ConcurrentHashMap.newKeySet();
    private final Map<UUID, Set<Subscriber>> bySubject = new ConcurrentHashMap<>();
    private final ScheduledExecutorService readers = Executors.newScheduledThreadPool(READERS);
    private final ObjectMapper json;
    private final SharedReads reads;
    private final Caller caller;
    private final CurrentRequest request;
    private final SharedPool permits;
    private final Duration answerTimeout;
    private volatile boolean stopping;

    EventStreams(
            ObjectMapper json,
            AccessSettings settings,
            HttpSettings http,
            SharedReads reads,
            Caller caller,
            CurrentRequest request,
            MeterRegistry metrics,
            @ConfigProperty(name = "placa.service") String service) {
        this.json = json;
        this.reads = reads;
        this.caller = caller;
        this.request = request;
        this.answerTimeout = http.answerTimeout();
        this.permits = new SharedPool(
                settings.maxStreams(), http, "Too many event streams are open. Close one, or try again.");
        metrics.gauge(service + ".streams.open", all, Set::size);
    }

    /**
     * Answers a request with a stream that follows the {@link Notifications} about these subjects. The route must have no
     * {@code @Produces}, so that any Accept header will do, and the frames go out as they are.
     */
    public RestMulti<byte[]> open(Set<UUID> subjects, Feed feed) {
        if (stopping) {
            throw Refusal.busy("This replica takes no more event streams for now. Try again.");
        }
        RoutingContext exchange = request.get();
        SharedPool.Permit permit = permits.permitFor(caller.client());
        permit.take(1);
        RequestBodies.whenOver(exchange, permit::close);
        Runnable drop = () -> {
            permit.close();
            ResponseSender.cutOff(exchange);
        };
        Multi<byte[]> body = Multi.createFrom().deferred(() -> {
            Subscriber subscriber = new Subscriber(subjects, feed, new EventStream(json), new AtomicBoolean(), drop);
            feed.start(subscriber.stream());
            add(subscriber);
            // Quarkus does not always cancel the frames of a client that leaves just as they start.
            RequestBodies.whenOver(exchange, () -> remove(subscriber));
            return subscriber.stream().frames().onTermination().invoke(() -> {
                permit.close();
                remove(subscriber);
            });
        });
        return RestMulti.fromMultiData(body)
                .header(HttpHeaders.CONTENT_TYPE, MediaType.SERVER_SENT_EVENTS)
                .header("X-Accel-Buffering", "no")
                .build();
    }

    private void add(Subscriber subscriber) {
        all.add(subscriber);
        for (UUID subject : subscriber.subjects()) {
            bySubject.compute(subject, (id, known) -> {
                Set<Subscriber> subscribers = known == null ? ConcurrentHashMap.newKeySet() : known;
                subscribers.add(subscriber);
                return subscribers;
            });
        }
        catchUpIn(0, subscriber);
        if (stopping) {
            subscriber.stream().end();
        }
    }

    private void remove(Subscriber subscriber) {
        all.remove(subscriber);
        for (UUID subject : subscriber.subjects()) {
            bySubject.computeIfPresent(subject, (id, subscribers) -> {
                subscribers.remove(subscriber);
                return subscribers.isEmpty() ? null : subscribers;
            });
        }
    }

    void catchUp(UUID subject) {
        reads.forget(subject);
        bySubject.getOrDefault(subject, Set.of()).forEach(subscriber -> catchUpIn(0, subscriber));
    }

    void catchUpAll() {
        reads.forgetAll();
        all.forEach(subscriber -> catchUpIn(0, subscriber));
    }

    private void catchUpIn(int seconds, Subscriber subscriber) {
        if (all.contains(subscriber) && !stopping && subscriber.awaitsReader().compareAndSet(false, true)) {
            var unused = readers.schedule(() -> read(subscriber), seconds, TimeUnit.SECONDS);
        }
    }

    private void read(Subscriber subscriber) {
        try {
            synchronized (subscriber) {
                subscriber.awaitsReader().set(false);
                subscriber.feed().catchUp(subscriber.stream());
            }
        } catch (Refusal noLongerAllowed) {
            subscriber.stream().end();
        } catch (RuntimeException e) {
            if (!DatabaseOutage.explains(e)) {
                LOG.error("Events could not be sent", new RedactedException(e));
            }
            catchUpIn(1, subscriber);
        }
    }

    @Scheduled(every = "${${placa.service}.heartbeat-interval}")
    void heartbeat() {
        // A subject that has gone quiet would keep its last read for ever.
        reads.forgetAll();
        for (Subscriber subscriber : all) {
            if (subscriber.stream().isUnreadFor(answerTimeout)) {
                remove(subscriber);
                subscriber.drop().run();
            } else {
                subscriber.stream().heartbeat();
            }
        }
    }

    /** Shutdown waits for open requests, streams included, so they end first. Their clients resume on another replica. */
    void endAll(@Observes ShutdownDelayInitiatedEvent shutdown) {
        stopping = true;
        all.forEach(subscriber -> subscriber.stream().end());
    }

    @PreDestroy
    void stop() {
        readers.shutdownNow();
    }
}
