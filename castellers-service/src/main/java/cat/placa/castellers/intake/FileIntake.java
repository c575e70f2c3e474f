package cat.placa.castellers.intake;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.Settings;
import cat.placa.http.Refusal;
import cat.placa.http.RequestBodies;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Takes files in, without holding a thread. Large ones share a fixed amount of memory; ordinary ones never wait. */
@Singleton
public class FileIntake {
    private static final int SMALL_BYTES = 256 << 10;
    private static final int FORM_OVERHEAD_BYTES = 16 << 10;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

    private final RequestBodies bodies;
    private final CurrentVertxRequest request;
    private final int limit;
    private final Semaphore freeBytes;

    FileIntake(RequestBodies bodies, CurrentVertxRequest request, Settings settings) {
        this.bodies = bodies;
        this.request = request;
        this.limit = Math.toIntExact(settings.maxFileSize().asLongValue());
        this.freeBytes = new Semaphore(
                Math.max(limit, Math.toIntExact(settings.uploadMemory().asLongValue())));
    }

    /** Runs {@code use} on a worker thread, once the current request's file has arrived. */
    public <T> Uni<T> receive(Function<SentFile, T> use) {
        RoutingContext exchange = request.getCurrent();
        String type = requireNonNullElse(exchange.request().getHeader(HttpHeaders.CONTENT_TYPE), "");
        Reservation memory = new Reservation(
                (int) Math.min(limit, RequestBodies.declaredLength(exchange).orElse(limit)));
        Buffer body = Buffer.buffer();
        return bodies.receive(
                        exchange,
                        limit + (SentFile.isForm(type) ? FORM_OVERHEAD_BYTES : 0L),
                        this::tooLarge,
                        piece -> body.appendBuffer(piece).length() < SMALL_BYTES
                                ? Uni.createFrom().voidItem()
                                : memory.await())
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(received -> use.apply(withinLimit(SentFile.in(type, body.getBytes()))))
                .eventually(memory::release);
    }

    private SentFile withinLimit(SentFile file) {
        if (file.content().length > limit) {
            throw tooLarge();
        }
        return file;
    }

    private Refusal tooLarge() {
        return Refusal.tooLarge("The file", limit);
    }

    public static Refusal busy() {
        return Refusal.busy("Too many large files are arriving at once. Try again.");
    }

    /** One file's share of the memory. */
    private final class Reservation {
        private final int bytes;
        private boolean held;
        private boolean released;

        Reservation(int bytes) {
            this.bytes = bytes;
        }

        Uni<?> await() {
            return tryToHold()
                    ? Uni.createFrom().voidItem()
                    : Multi.createFrom()
                            .ticks()
                            .every(BETWEEN_TRIES)
                            .select()
                            .first(PATIENCE.dividedBy(BETWEEN_TRIES))
                            .filter(tick -> tryToHold())
                            .toUni()
                            .onItem()
                            .ifNull()
                            .failWith(FileIntake::busy);
        }

        private synchronized boolean tryToHold() {
            held = held || (!released && freeBytes.tryAcquire(bytes));
            return held;
        }

        synchronized void release() {
            released = true;
            freeBytes.release(held ? bytes : 0);
        }
    }
}
