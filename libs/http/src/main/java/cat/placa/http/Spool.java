package cat.placa.http;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a body or an answer of any size out of the heap. Past its first bytes it goes to a temporary file, which is
 * unlinked as it is opened, so that not even a crash leaves it behind.
 */
public final class Spool extends OutputStream {
    static final int BYTES_IN_MEMORY = 64 << 10;

    private final SharedPool.Place space;
    private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    private @Nullable FileChannel file;
    private long size;

    /** What goes to the file is taken from {@code space}, so a write can be refused. */
    public Spool(SharedPool.Place space) {
        this.space = space;
    }

    @Override
    public void write(int symbol) throws IOException {
        write(new byte[] {(byte) symbol});
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        unwritten.write(bytes, start, length);
        size += length;
        if (unwritten.size() > BYTES_IN_MEMORY) {
            writeOut();
        }
    }

    long size() {
        return size;
    }

    /** Everything that was written. */
    public InputStream read() throws IOException {
        return file == null
                ? new ByteArrayInputStream(unwritten.toByteArray())
                : Channels.newInputStream(writeOut().position(0));
    }

    private FileChannel writeOut() throws IOException {
        space.take(unwritten.size());
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("placa", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        unwritten.writeTo(Channels.newOutputStream(file));
        unwritten.reset();
        return file;
    }

    /** Not {@code close}, which writers call when they are done. */
    public void discard() {
        space.close();
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
