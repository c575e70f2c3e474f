package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.pgn.TextInput;
import cat.placa.http.Refusal;
import cat.placa.http.RequestBodies;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Semaphore;
import org.jboss.logging.Logger;

/**
 * Answers an uploaded file as a stream. The whole file goes to disk first: a client that sends everything before it
 * reads would otherwise block, and a file that is too large could no longer get its 413.
 */
@Singleton
class FileJobs {
    private static final Logger LOG = Logger.getLogger(FileJobs.class);
    private static final int CHUNK_BYTES = 1 << 16;

    @FunctionalInterface
    interface Job {
        void run(InputStream text, OutputStream answer) throws IOException;
    }

    private final long limit;
    private final Semaphore places;
    private final RequestBodies bodies;
    private final CurrentVertxRequest request;

    FileJobs(Settings settings, RequestBodies bodies, CurrentVertxRequest request) {
        this.limit = settings.maxFileSize().asLongValue();
        this.places = new Semaphore(settings.filesAtOnce());
        this.bodies = bodies;
        this.request = request;
    }

    /** Takes a thread only once the whole file has arrived. */
    Uni<Void> answer(String type, Job job) {
        RoutingContext exchange = request.getCurrent();
        if (!places.tryAcquire()) {
            throw Refusal.busy("Too many files are being read. Try again.");
        }
        return Multi.createFrom()
                .resource(
                        Unchecked.supplier(FileJobs::temporaryFile),
                        spool -> receive(exchange, spool)
                                .emitOn(Infrastructure.getDefaultWorkerPool())
                                .invoke(Unchecked.consumer(received -> stream(spool, exchange.response(), type, job)))
                                .toMulti())
                .withFinalizer(Unchecked.consumer(FileChannel::close))
                .toUni()
                .eventually(() -> places.release());
    }

    private static FileChannel temporaryFile() throws IOException {
        return FileChannel.open(
                Files.createTempFile("chess", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Writes on the event loop: a piece is a few kilobytes, and goes only as far as the system's cache. */
    private Uni<Void> receive(RoutingContext exchange, FileChannel spool) {
        OutputStream file = Channels.newOutputStream(spool);
        return bodies.receive(
                exchange,
                limit,
                () -> Refusal.tooLarge("The file", limit),
                piece -> Uni.createFrom().item(piece.getBytes()).invoke(Unchecked.<byte[]>consumer(file::write)));
    }

    private static void stream(FileChannel spool, HttpServerResponse client, String type, Job job) throws IOException {
        InputStream text = TextInput.open(Channels.newInputStream(spool.position(0)));
        client.setChunked(true).putHeader(HttpHeaders.CONTENT_TYPE, type);
        try {
            OutputStream answer = new BufferedOutputStream(new ResponseStream(client), CHUNK_BYTES);
            job.run(text, answer);
            answer.flush();
            client.end();
        } catch (IOException | RuntimeException e) {
            if (!(e instanceof ResponseStream.ClientLeft) && !client.closed()) {
                LOG.error("The answer to a file broke off", e);
            }
            // The status has been sent, so only a cut connection can say that the answer is not whole.
            client.reset();
        }
    }
}
