package cat.placa.chess.pgn;

import java.io.IOException;
import java.io.InputStream;

/** A sliding view of a file that knows its line number. Whoever reads it may look {@link #REACH} bytes ahead. */
final class ByteWindow {
    static final int REACH = 1 << 15;
    static final int END = -1;

    private final InputStream file;
    private final byte[] bytes = new byte[4 * REACH];
    private int next;
    private int limit;
    private boolean drained;
    private long discarded;
    private int line = 1;

    ByteWindow(InputStream file) {
        this.file = file;
    }

    /** The next byte, or {@link #END}. After this call, looking ahead sees {@link #REACH} bytes. */
    int peek() throws IOException {
        if (limit - next < REACH && !drained) {
            System.arraycopy(bytes, next, bytes, 0, limit - next);
            discarded += next;
            limit -= next;
            next = 0;
            limit += file.readNBytes(bytes, limit, bytes.length - limit);
            drained = limit < bytes.length;
        }
        return ahead(0);
    }

    int ahead(int distance) {
        return next + distance < limit ? bytes[next + distance] & 0xFF : END;
    }

    boolean continuesWith(String latin1) {
        for (int i = 0; i < latin1.length(); i++) {
            if (ahead(i) != latin1.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** What lies between two distances ahead. */
    String text(int from, int to) {
        return TextInput.decode(bytes, next + from, next + to);
    }

    /** Passes bytes that hold no line end. */
    void skip(int count) {
        next += count;
    }

    /** Passes the line end that comes next, whichever of the three kinds it is. */
    void skipLineEnd() {
        next += continuesWith("\r\n") ? 2 : 1;
        line++;
    }

    void skipRestOfLine() throws IOException {
        while (!endsLine(peek())) {
            next++;
        }
    }

    static boolean endsLine(int symbol) {
        return symbol == '\n' || symbol == '\r' || symbol == END;
    }

    int line() {
        return line;
    }

    long offset() {
        return discarded + next;
    }
}
