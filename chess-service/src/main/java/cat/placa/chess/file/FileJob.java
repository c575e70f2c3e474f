package cat.placa.chess.file;

import cat.placa.chess.file.rules.pgn.Fault;
import cat.placa.chess.rules.BadInputException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a route does with a file. {@link FileRun} reads the file's items in order, and has them answered side by side.
 *
 * @param <T> an item: a game, or a line
 */
interface FileJob<T> {
    /** An item, the file that it is of, and how far into the upload it ends. */
    record Found<T>(T item, @Nullable String file, long bytesRead) {}

    String mediaType();

    /** Whether answers take long, so that each is worked out alone and sent at once. */
    boolean searches();

    /** Gives the items of a text, and then null. */
    IOSupplier<@Nullable T> items(InputStream text);

    /** How much of the text had been read at the item's end. */
    long end(T item);

    /** The memory that an item and its answer take, roughly, in characters of PGN. */
    int weight(T item);

    boolean looksLikeChess(T item);

    /** The error for a file in which nothing looks like chess. */
    BadInputException nothingFound();

    /** Runs on any thread. What it returns is called later, on one thread, in the order of the file. */
    Supplier<byte[]> answer(List<Found<T>> batch);

    /** Says, within the response, that a file could not be read beyond its {@code last} item, or at all. */
    byte[] failure(@Nullable String file, @Nullable T last, long bytesRead, Fault fault);
}
