package cat.placa.http.flow;

import cat.placa.http.HttpSettings;
import cat.placa.http.client.Client;
import cat.placa.http.client.SharedPool;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jboss.resteasy.reactive.server.core.LazyResponse;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jspecify.annotations.Nullable;

/** Sends responses under a deadline. The framework would keep a thread and the whole response for a client that never reads. */
@Singleton
public class ResponseSender {
    private final ObjectMapper json;
    private final HttpSettings settings;
    private final SharedPool space;

    ResponseSender(ObjectMapper json, HttpSettings settings) {
        this.json = json;
        this.settings = settings;
        this.space = new SharedPool(
                settings.answerSpace().asLongValue(), settings, "Too many large answers are still unread. Try again.");
    }

    /** Completes when the client has taken the piece, and fails if it has left or does not read. */
    public CompletableFuture<Void> write(HttpServerResponse response, Buffer piece) {
        return response.write(piece)
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(settings.answerTimeout().toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Ends a response so that its client sees that it is not whole. */
    public static void cutOff(RoutingContext exchange) {
        if (exchange.request().version() == HttpVersion.HTTP_2) {
            exchange.response().reset();
        } else {
            // After a reset, Vert.x would never report the request's end, and a shutdown would wait for it.
            exchange.request().connection().close();
        }
    }

    /**
     * For a response filter. It writes the route's response, JSON or a {@link StreamingOutput}, to a spool. When it returns,
     * the response's objects are garbage, and its bytes are on their way with no thread.
     *
     * <p>A {@code Stream} or a lazy {@code Iterable} in the response is read here, and so is in memory an item at a time.
     *
     * @throws Refusal if there is no room for it
     */
    public void send(ContainerRequestContext request, ContainerResponseContext answer, @Nullable Object account) {
        if (!answer.hasEntity()
                || answer.getStatus() >= 300
                || request.getMethod().equals(HttpMethod.HEAD)) {
            return;
        }
        Spool spool = new Spool(space.permitFor(Client.of(new Exchange(request).routing(), account)));
        try {
            render(answer.getEntity(), spool);
            deliver(request, answer, spool.read(), spool.size(), spool::discard);
        } catch (IOException e) {
            spool.discard();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            spool.discard();
            throw e;
        }
    }

    /** For a response that was refused by {@link #send}, and must go all the same. The caller accounts for its memory. */
    public void sendFromMemory(ContainerRequestContext request, ContainerResponseContext answer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            render(answer.getEntity(), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        deliver(request, answer, new ByteArrayInputStream(bytes.toByteArray()), bytes.size(), () -> {});
    }

    private void deliver(
            ContainerRequestContext filtered,
            ContainerResponseContext answer,
            InputStream bytes,
            long size,
            Runnable whenOver) {
        ResteasyReactiveRequestContext request = new Exchange(filtered).request;
        RoutingContext exchange = new Exchange(filtered).routing();
        HttpServerResponse response = exchange.response();
        response.setStatusCode(answer.getStatus())
                .putHeader(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON + ";charset=UTF-8")
                .putHeader(HttpHeaders.CONTENT_LENGTH, String.valueOf(size));
        answer.getStringHeaders().forEach(response::putHeader);

        Response withoutEntity = Response.status(answer.getStatus()).build();
        request.setResult(withoutEntity);
        request.setResponse(new LazyResponse.Existing(withoutEntity));
        request.suspend();
        pump(bytes, exchange).subscribe().with(sent -> {
            whenOver.run();
            request.resume();
        });
    }

    private void render(Object entity, OutputStream bytes) throws IOException {
        try {
            if (entity instanceof StreamingOutput file) {
                file.write(bytes);
            } else {
                json.writeValue(bytes, entity);
            }
        } catch (IOException e) {
            // Jackson wraps what the spool or a stream throws.
            if (e.getCause() instanceof RuntimeException own) {
                throw own;
            }
            throw e;
        }
    }

    /** Reads on the event loop: a piece has just been written, and comes from the system's cache. */
    private Uni<Void> pump(InputStream bytes, RoutingContext exchange) {
        Instant deadline = Instant.now().plus(settings.transferTimeout());
        return Multi.createBy()
                .repeating()
                .supplier(Unchecked.supplier(() -> bytes.readNBytes(Spool.BYTES_IN_MEMORY)))
                .until(piece -> piece.length == 0)
                .onItem()
                .transformToUniAndConcatenate(piece -> Instant.now().isAfter(deadline)
                        ? Uni.createFrom().failure(new TimeoutException())
                        : Uni.createFrom().completionStage(write(exchange.response(), Buffer.buffer(piece))))
                .onItem()
                .ignoreAsUni()
                .onFailure()
                .recoverWithUni(() -> {
                    cutOff(exchange);
                    return Uni.createFrom().voidItem();
                });
    }
}
