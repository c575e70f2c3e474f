package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.http.Problems;
import cat.placa.chess.pgn.TextInput;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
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

    FileJobs(Settings settings) {
        this.limit = settings.maxFileSize().asLongValue();
        this.places = new Semaphore(settings.filesAtOnce());
    }

    void answer(InputStream body, HttpServerResponse client, String type, Job job) throws IOException {
        if (!places.tryAcquire()) {
            throw Problems.of(503, "busy", "Too many files are being read. Try again.");
        }
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("chess", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            store(body, Channels.newOutputStream(spool));
            InputStream text = TextInput.open(Channels.newInputStream(spool.position(0)));
            stream(text, client.setChunked(true).putHeader("Content-Type", type), job);
        } finally {
            places.release();
        }
    }

    private void store(InputStream body, OutputStream spool) throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        long size = 0;
        for (int count = body.readNBytes(chunk, 0, chunk.length);
                count > 0;
                count = body.readNBytes(chunk, 0, chunk.length)) {
            size += count;
            if (size > limit) {
                throw Problems.tooLarge("The file", limit);
            }
            spool.write(chunk, 0, count);
        }
    }

    private static void stream(InputStream text, HttpServerResponse client, Job job) {
        try {
            OutputStream answer = new BufferedOutputStream(new ResponseStream(client), CHUNK_BYTES);
            job.run(text, answer);
            answer.flush();
            client.end();
        } catch (IOException | RuntimeException e) {
            if (!(e instanceof ResponseStream.ClientLeft)) {
                LOG.error("The answer to a file broke off", e);
            }
            // The status has been sent, so only a cut connection can say that the answer is not whole.
            client.reset();
        }
    }
}
