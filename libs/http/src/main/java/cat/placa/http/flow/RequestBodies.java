package cat.placa.http.flow;

import cat.placa.http.HttpSettings;
import cat.placa.http.client.Client;
import cat.placa.http.client.SharedPool;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;

/** Receives request bodies without holding a thread, within a size and under a deadline. */
@Singleton
public class RequestBodies {
    /** A body that brings less than this in one timeout has stalled. A byte now and then does not keep it alive. */
    private static final int LEAST_PROGRESS_BYTES = 4096;

    /** A connection costs about this much anyway, and most bodies are smaller. */
    private static final int UNCOUNTED_BYTES = 16 << 10;

    private final Duration timeout;
    private final Duration transferTimeout;
    private final SharedPool memory;
    private final long maxJsonBytes;

    RequestBodies(HttpSettings settings) {
        this.timeout = settings.bodyTimeout();
        this.maxJsonBytes = settings.maxJsonSize().asLongValue();
        this.transferTimeout = settings.transferTimeout();
        this.memory = new SharedPool(
                Math.max(maxJsonBytes, settings.bodyMemory().asLongValue()),
                settings,
                "Too many bodies are arriving at once. Try again.");
    }

    /** The length that the request announces, if it does. */
    public static OptionalLong declaredLength(RoutingContext exchange) {
        String length = exchange.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(length));
    }

    /** Runs once the request is answered or its client has left, also if that has already happened. It may run twice. */
    public static void whenOver(RoutingContext exchange, Runnable action) {
        exchange.addEndHandler(ended -> action.run());
        if (exchange.response().closed() || exchange.response().ended()) {
            action.run();
        }
    }

    /** Appends pieces to {@code body}, and counts them against the client's share of the memory until the request ends. */
    public Function<Buffer, Uni<?>> into(Buffer body, RoutingContext exchange) {
        SharedPool.Permit permit = memory.permitFor(Client.of(exchange));
        return piece -> {
            if (body.length() + piece.length() > UNCOUNTED_BYTES) {
                if (body.length() <= UNCOUNTED_BYTES) {
                    whenOver(exchange, permit::close);
                }
                permit.take(piece.length());
            }
            return Uni.createFrom().item(body.appendBuffer(piece));
        };
    }

    Uni<byte[]> json(RoutingContext exchange) {
        Buffer body = Buffer.buffer();
        return receive(
                        exchange,
                        maxJsonBytes,
                        () -> Refusal.tooLarge("The JSON body", maxJsonBytes),
                        into(body, exchange))
                .map(ended -> body.getBytes());
    }

    /** Hands each piece of the body to {@code sink}, on the event loop, and reads on once the sink is done with it. */
    public Uni<Void> receive(
            RoutingContext exchange, long limit, Supplier<Refusal> tooLarge, Function<Buffer, Uni<?>> sink) {
        if (declaredLength(exchange).orElse(0) > limit) {
            return Uni.createFrom().failure(tooLarge.get());
        }
        if (exchange.request().isEnded()) {
            return Uni.createFrom().voidItem();
        }
        return Uni.createFrom().emitter(outcome -> {
            HttpServerRequest request = exchange.request();
            AtomicLong received = new AtomicLong();
            long timer = watchForStall(exchange, received, outcome);
            outcome.onTermination(() -> exchange.vertx().cancelTimer(timer));
            request.handler(piece -> {
                request.pause();
                Uni.createFrom()
                        .<Object>deferred(() -> received.addAndGet(piece.length()) > limit
                                ? Uni.createFrom().failure(tooLarge.get())
                                : sink.apply(piece))
                        .subscribe()
                        .with(taken -> request.resume(), outcome::fail);
            });
            request.exceptionHandler(
                    broken -> outcome.fail(Refusal.invalid(HttpErrorCode.MALFORMED_REQUEST, "The body broke off.")));
            request.endHandler(ended -> outcome.complete(null));
            if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
                exchange.response().writeContinue();
            }
            request.resume();
        });
    }

    private long watchForStall(RoutingContext exchange, AtomicLong received, UniEmitter<?> outcome) {
        AtomicLong atLastLook = new AtomicLong();
        Instant deadline = Instant.now().plus(transferTimeout);
        return exchange.vertx().setPeriodic(timeout.toMillis(), timer -> {
            boolean stalled = received.get() - atLastLook.getAndSet(received.get()) < LEAST_PROGRESS_BYTES;
            if (stalled || Instant.now().isAfter(deadline)) {
                // The rest of the body could otherwise keep the connection open. HTTP/2 shares it with other requests.
                if (exchange.request().version() != HttpVersion.HTTP_2) {
                    exchange.response().putHeader("Connection", "close");
                    exchange.addEndHandler(
                            answered -> exchange.request().connection().close());
                }
                outcome.fail(new Refusal(
                        Refusal.Reason.TOO_SLOW,
                        HttpErrorCode.REQUEST_TIMEOUT,
                        stalled
                                ? "The body stalled for %d s. Send the request again.".formatted(timeout.toSeconds())
                                : "The body took more than %d s. Send it over a faster connection."
                                        .formatted(transferTimeout.toSeconds())));
            }
        });
    }
}
