package cat.placa.castellers.ingest;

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

/** Takes files in. Only a few large ones are in memory at a time; ordinary ones never wait. */
@Singleton
class FileIntake {
    private static final int SMALL_BYTES = 256 << 10;
    private static final int FORM_OVERHEAD_BYTES = 16 << 10;
    private static final int PATIENCE_SECONDS = 10;

    private final int limit;
    private final Semaphore largeFiles;

    FileIntake(Settings settings) {
        this.limit = Math.toIntExact(settings.maxFileSize().asLongValue());
        this.largeFiles = new Semaphore(settings.largeFilesAtOnce(), true);
    }

    <T> T with(HttpServerRequest http, InputStream body, Function<SentFile, T> use)
            throws IOException, InterruptedException {
        byte[] opening = body.readNBytes(SMALL_BYTES);
        if (opening.length < SMALL_BYTES) {
            return use.apply(withinLimit(SentFile.in(http, opening)));
        }
        if (!largeFiles.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw Problems.of(503, "busy", "Too many large files are arriving at once. Try again.");
        }
        try {
            return use.apply(withinLimit(SentFile.in(http, whole(opening, body))));
        } finally {
            largeFiles.release();
        }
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
