package cat.placa.chess.file.rules.pgn;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A sliding view of a file, with its typography folded away, that knows its line number. Whoever reads it may look
 * {@link #REACH} bytes ahead.
 */
final class ByteWindow {
    static final int REACH = 1 << 15;
    static final int END = -1;

    private final InputStream file;
    private final byte[] bytes = new byte[4 * REACH];

    private int next;
    /** The end of what has been folded, and may be read. */
    private int limit;

    private int filled;
    private boolean drained;
    private long discarded;
    private int line = 1;

    ByteWindow(InputStream file) {
        this.file = file;
    }

    /** The next byte, or {@link #END}. After this call, looking ahead sees {@link #REACH} bytes. */
    int peek() throws IOException {
        if (limit - next < REACH && !drained) {
            refill();
        }
        return ahead(0);
    }

    private void refill() throws IOException {
        System.arraycopy(bytes, next, bytes, 0, filled - next);
        discarded += next;
        filled -= next;
        int folded = limit - next;
        next = 0;
        filled += file.readNBytes(bytes, filled, bytes.length - filled);
        drained = filled < bytes.length;
        limit = drained ? filled : afterLast("\r\n").orElse(afterLast(" ").orElse(filled));
        TypographyFolder.fold(bytes, folded, limit);
    }

    /** Folding stops between two lines, or in a very long one between two words. */
    private OptionalInt afterLast(String separators) {
        for (int end = filled; end > filled - REACH; end--) {
            if (separators.indexOf(bytes[end - 1]) >= 0) {
                return OptionalInt.of(end);
            }
        }
        return OptionalInt.empty();
    }

    int ahead(int distance) {
        return next + distance < limit ? bytes[next + distance] & 0xFF : END;
    }

    /** The first distance from {@code start} that has one of the symbols, or else {@code most} or the file's end. */
    int distanceTo(boolean[] symbols, int start, int most) {
        int end = Math.min(limit, next + most);
        int at = next + start;
        while (at < end && !symbols[bytes[at] & 0xFF]) {
            at++;
        }
        return at - next;
    }

    /** A set of symbols for {@link #distanceTo}. */
    static boolean[] symbols(IntPredicate isMember) {
        boolean[] members = new boolean[256];
        IntStream.range(0, members.length).filter(isMember).forEach(symbol -> members[symbol] = true);
        return members;
    }

    /** What lies between two distances ahead. */
    String text(int from, int to) {
        return TextInput.decode(bytes, next + from, next + to);
    }

    /** What that text means. */
    <T> T read(int from, int to, ShortTexts<T> meanings) {
        return meanings.read(bytes, next + from, next + to);
    }

    /** Passes bytes that hold no line end. */
    void skip(int count) {
        next += count;
    }

    /** Passes the line end that comes next, whichever of the three kinds it is. */
    void skipLineEnd() {
        next += ahead(0) == '\r' && ahead(1) == '\n' ? 2 : 1;
        line++;
    }

    void skipAcrossLines(int count) {
        for (int end = next + count; next < end; ) {
            if (endsLine(ahead(0))) {
                skipLineEnd();
            } else {
                next++;
            }
        }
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
