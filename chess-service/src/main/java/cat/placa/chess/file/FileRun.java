package cat.placa.chess.file;

import cat.placa.chess.file.rules.pgn.Fault;
import cat.placa.chess.file.rules.pgn.TextInput;
import cat.placa.chess.file.upload.SentFile;
import cat.placa.chess.file.upload.Upload;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers one upload. A fault is thrown, to become the status, if no file was good and nothing has been sent yet.
 * Otherwise it is said within the response, in its place.
 */
final class FileRun<T> {
    private static final int CHUNK_BYTES = 1 << 18;

    /** A response begins at this length. From then on a fault costs none of it. */
    private static final int FIRST_CHUNK_BYTES = 1 << 16;

    /** Some twenty games: worth handing to another thread, yet little for the garbage collector to copy. */
    private static final int BATCH_WEIGHT = 1 << 14;

    /** One ordinary game at most. A search keeps every position, so a game weighs more there than in a batch. */
    private static final int SEARCH_WEIGHT = 1 << 11;

    /** How much other text may come before the first chess of a file. */
    private static final int MAX_PREFACE_WEIGHT = 1 << 18;

    /** Proxies, and the service itself, close a connection on which nothing moves for some minutes. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);

    private final FileJob<T> job;
    private final Duration timeout;
    private final Instant started = Instant.now();
    private final Upload upload;
    private final ResponseStream response;
    private final OutputStream buffer;
    private final InOrder<Supplier<byte[]>> work;
    private List<FileJob.Found<T>> batch = new ArrayList<>();
    private int batchWeight;
    private long bytesWritten;
    private @Nullable String file;
    private @Nullable T lastOfFile;
    private @Nullable BadInputException firstFault;
    private boolean hasGoodFile;

    FileRun(FileJob<T> job, Upload upload, ResponseStream response, int threads, Duration timeout) {
        this.job = job;
        this.timeout = timeout;
        this.upload = upload;
        this.response = response;
        this.buffer = new BufferedOutputStream(response, CHUNK_BYTES);
        // Searches differ a thousandfold in length, so more may wait behind a slow one.
        this.work = new InOrder<>(
                threads, threads * (job.searches() ? 8 : 3), this::send, LONGEST_SILENCE, this::keepAlive);
    }

    void run() throws IOException {
        try (work) {
            readFiles();
            work.drain();
        }
        if (!hasGoodFile && !response.hasBegun()) {
            throw firstFault == null ? job.nothingFound() : firstFault;
        }
        buffer.flush();
    }

    private void readFiles() throws IOException {
        try {
            upload.forEachFile(this::read, (name, why) -> report(lastOfFile == null ? name : file, why));
        } catch (Upload.TooLarge tooLarge) {
            if (!response.hasBegun()) {
                throw new Refusal(Refusal.Reason.TOO_LARGE, HttpErrorCode.TOO_LARGE, tooLarge.getMessage());
            }
            report(file, Fault.of(Fault.Code.TOO_LARGE, String.valueOf(tooLarge.getMessage())));
        } catch (BadInputException ofTheForm) {
            if (!response.hasBegun()) {
                throw ofTheForm;
            }
            report(null, ofTheForm);
        }
    }

    private void read(SentFile sent) throws IOException {
        file = sent.name();
        try {
            IOSupplier<@Nullable T> items = job.items(TextInput.open(sent.content()));
            for (T item : upToFirstChess(items)) {
                add(item);
            }
            for (T item = items.get(); item != null; item = items.get()) {
                add(item);
            }
            submitBatch();
            lastOfFile = null;
            hasGoodFile = true;
        } catch (BadInputException notChess) {
            report(file, notChess);
        }
    }

    private List<T> upToFirstChess(IOSupplier<@Nullable T> items) throws IOException {
        List<T> opening = new ArrayList<>();
        int weight = 0;
        for (T item = items.get(); item != null && weight < MAX_PREFACE_WEIGHT; item = items.get()) {
            opening.add(item);
            if (job.looksLikeChess(item)) {
                return opening;
            }
            weight += job.weight(item);
        }
        throw job.nothingFound();
    }

    private void add(T item) throws IOException {
        if (batch.isEmpty() && Instant.now().isAfter(started.plus(timeout))) {
            throw new BadInputException(
                    ErrorCode.OVER_BUDGET,
                    "An upload is worked on for at most %d s. Send the rest by itself.".formatted(timeout.toSeconds()));
        }
        lastOfFile = item;
        batch.add(new FileJob.Found<>(item, file, upload.bytesRead(job.end(item))));
        batchWeight += job.weight(item);
        if (job.searches() || batchWeight >= BATCH_WEIGHT) {
            submitBatch();
        }
    }

    private void submitBatch() throws IOException {
        List<FileJob.Found<T>> full = batch;
        int permits = Math.max(1, batchWeight / (job.searches() ? SEARCH_WEIGHT : BATCH_WEIGHT));
        batch = new ArrayList<>();
        batchWeight = 0;
        if (!full.isEmpty()) {
            work.submit(permits, () -> job.answer(full));
        }
    }

    private void send(Supplier<byte[]> lines) throws IOException {
        byte[] bytes = lines.get();
        buffer.write(bytes);
        bytesWritten += bytes.length;
        if (job.searches() || (bytesWritten >= FIRST_CHUNK_BYTES && !response.hasBegun())) {
            buffer.flush();
        }
    }

    /** Readers of PGN skip an empty line, and those of JSON a space. */
    private void keepAlive() throws IOException {
        buffer.write(job.mediaType().equals(JsonLines.MEDIA_TYPE) ? ' ' : '\n');
        buffer.flush();
    }

    private void report(@Nullable String name, BadInputException bad) throws IOException {
        report(name, Fault.of(bad));
        if (firstFault == null) {
            firstFault = name == null ? bad : new BadInputException(bad.code(), name + ": " + bad.getMessage());
        }
    }

    private void report(@Nullable String name, Fault fault) throws IOException {
        submitBatch();
        work.drain();
        buffer.write(job.failure(name, lastOfFile, upload.bytesRead(0), fault));
        lastOfFile = null;
    }
}
