package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.notation.Typography;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Applies {@link Typography} to a file's bytes, in place. A line keeps its length, padded with spaces, so that offsets
 * stay those of the file. The values of tags are people's own text, and stay as they are.
 */
final class TypographyFolder {
    private final byte[] bytes;
    private int written;
    private boolean inTag;
    private boolean inValue;

    private TypographyFolder(byte[] bytes, int start) {
        this.bytes = bytes;
        this.written = start;
    }

    /** Folds the lines between two offsets. Most are ASCII, and are only looked at. */
    static void fold(byte[] bytes, int start, int end) {
        for (int next = nextNonAscii(bytes, start, end); next < end; next = nextNonAscii(bytes, next, end)) {
            int lineStart = next;
            while (lineStart > start && !isLineEnd(bytes[lineStart - 1])) {
                lineStart--;
            }
            while (next < end && !isLineEnd(bytes[next])) {
                next++;
            }
            new TypographyFolder(bytes, lineStart).foldLine(next);
        }
    }

    private void foldLine(int end) {
        for (int next = written; next < end; ) {
            if (bytes[next] >= 0) {
                write(bytes[next++]);
                continue;
            }
            int start = next;
            while (next < end && bytes[next] < 0) {
                next++;
            }
            for (byte symbol : folded(Arrays.copyOfRange(bytes, start, next), next < end && bytes[next] == ']')) {
                write(symbol);
            }
        }
        Arrays.fill(bytes, written, end, (byte) ' ');
    }

    private byte[] folded(byte[] nonAscii, boolean beforeBracket) {
        if (inValue && !beforeBracket) {
            return nonAscii;
        }
        Charset charset = TextInput.charsetOf(nonAscii);
        String text = new String(nonAscii, charset);
        int kept = inValue ? text.length() - 1 : 0; // All but what may be the closing quote.
        String plain = text.substring(0, kept) + Typography.fold(text.substring(kept));
        // In Latin-1 an ellipsis is one byte, which leaves room for one dot.
        return plain.equals(text)
                ? nonAscii
                : (charset.equals(StandardCharsets.UTF_8) ? plain : plain.replace("...", ".")).getBytes(charset);
    }

    private void write(byte symbol) {
        if (symbol == '[') {
            inTag = true;
        } else if (symbol == '"') {
            inValue = inTag;
        } else if (symbol == ']' && (!inValue || bytes[written - 1] == '"')) {
            inTag = false;
            inValue = false;
        }
        bytes[written++] = symbol;
    }

    private static int nextNonAscii(byte[] bytes, int start, int end) {
        for (int next = start; next < end; next++) {
            if (bytes[next] < 0) {
                return next;
            }
        }
        return end;
    }

    private static boolean isLineEnd(byte symbol) {
        return symbol == '\n' || symbol == '\r';
    }
}
