package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.token.Caller;
import cat.placa.castellers.Settings;
import cat.placa.http.client.Client;
import cat.placa.http.client.SharedPool;
import cat.placa.http.flow.CurrentRequest;
import cat.placa.http.flow.RequestBodies;
import cat.placa.http.problem.Refusal;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Function;

/** Takes files in, without holding a thread. Large ones share a fixed amount of memory; ordinary ones never wait. */
@Singleton
class FileIntake {
    private static final int SMALL_BYTES = 256 << 10;
    private static final int FORM_OVERHEAD_BYTES = 16 << 10;

    private final RequestBodies bodies;
    private final Caller caller;
    private final CurrentRequest request;
    private final int limit;
    private final Duration timeout;
    private final SharedPool memory;

    FileIntake(RequestBodies bodies, Caller caller, CurrentRequest request, Settings settings) {
        this.bodies = bodies;
        this.caller = caller;
        this.request = request;
        this.limit = Math.toIntExact(settings.maxFileSize().asLongValue());
        this.timeout = settings.fileQueueTimeout();
        this.memory = new SharedPool(
                Math.max(limit, settings.uploadMemory().asLongValue()),
                settings,
                "Too many large files are arriving at once. Try again.");
    }

    /** The current request's sender, as one of this colla. */
    Client sender(UUID colla) {
        return Client.of(request.get(), colla);
    }

    /** Calls {@code use} on a worker thread, once the current request's file has arrived. */
    <T> Uni<T> receive(UUID colla, Function<SentFile, Uni<T>> use) {
        RoutingContext exchange = request.get();
        String type = requireNonNullElse(exchange.request().getHeader(HttpHeaders.CONTENT_TYPE), "");
        long size = Math.min(limit, RequestBodies.declaredLength(exchange).orElse(limit));
        SharedPool.Permit permit = memory.permitFor(sender(colla));
        // All of it at once, since files that each held a part could wait for one another.
        Uni<Void> reserved = permit.takeWithin(size, timeout).memoize().indefinitely();
        Buffer body = Buffer.buffer();
        Function<Buffer, Uni<?>> whileSmall = bodies.into(body, exchange);
        return bodies.receive(
                        exchange,
                        limit + (SentFile.isForm(type) ? FORM_OVERHEAD_BYTES : 0L),
                        this::tooLarge,
                        piece -> body.length() + piece.length() < SMALL_BYTES
                                ? whileSmall.apply(piece)
                                : reserved.invoke(() -> body.appendBuffer(piece)))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                // A file can take minutes, in which its token may have been replaced.
                .invoke(caller.authorization()::recheck)
                .chain(() -> use.apply(withinLimit(SentFile.in(type, body.getBytes()))))
                .eventually(permit::close)
                // A client that leaves must not cancel this: its file would be uncounted while a worker still has it.
                .memoize()
                .indefinitely();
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
}
