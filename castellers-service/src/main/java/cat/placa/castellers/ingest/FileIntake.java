package cat.placa.castellers.ingest;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.Settings;
import cat.placa.castellers.http.Problems;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Takes files in. Large ones share a fixed amount of memory; ordinary ones never wait. */
@Singleton
class FileIntake {
    private static final int SMALL_BYTES = 256 << 10;
    private static final int FORM_OVERHEAD_BYTES = 16 << 10;
    private static final int PATIENCE_SECONDS = 10;

    private final int limit;
    private final Semaphore bytes;
    private final Semaphore reader = new Semaphore(1, true);

    FileIntake(Settings settings) {
        this.limit = Math.toIntExact(settings.maxFileSize().asLongValue());
        this.bytes = new Semaphore(
                Math.max(limit, Math.toIntExact(settings.uploadMemory().asLongValue())));
    }

    <T> T with(HttpServerRequest http, InputStream body, Function<SentFile, T> use) throws IOException {
        byte[] opening = body.readNBytes(SMALL_BYTES);
        if (opening.length < SMALL_BYTES) {
            return use.apply(withinLimit(SentFile.in(http, opening)));
        }
        String declared = requireNonNullElse(http.getHeader("Content-Length"), "");
        int size = declared.matches("\\d{1,9}") ? Math.min(limit, Integer.parseInt(declared)) : limit;
        acquire(bytes, size);
        try {
            return use.apply(withinLimit(SentFile.in(http, whole(opening, body))));
        } finally {
            bytes.release(size);
        }
    }

    /** For work on a file inside its request. Even a small one can unzip to a large roster, so they all take turns. */
    <T> T reading(HttpServerRequest http, InputStream body, Function<SentFile, T> use) throws IOException {
        return with(http, body, file -> {
            acquire(reader, 1);
            try {
                return use.apply(file);
            } finally {
                reader.release();
            }
        });
    }

    private static void acquire(Semaphore room, int amount) {
        try {
            if (room.tryAcquire(amount, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw Problems.of(503, "busy", "Too many large files are arriving at once. Try again.");
    }

    private byte[] whole(byte[] opening, InputStream rest) throws IOException {
        byte[] body = new SequenceInputStream(new ByteArrayInputStream(opening), rest)
                .readNBytes(limit + FORM_OVERHEAD_BYTES);
        if (body.length == limit + FORM_OVERHEAD_BYTES) {
            throw Problems.tooLarge("The file", limit);
        }
        return body;
    }

    private SentFile withinLimit(SentFile file) {
        if (file.content().length > limit) {
            throw Problems.tooLarge("The file", limit);
        }
        return file;
    }
}
