package cat.placa.chess.file.rules.pgn;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a file line by line, and cuts long lines short so that memory stays bounded. */
public final class Lines {
    /** What follows this many bytes of a line is dropped. A FEN has under a hundred. */
    private static final int MAX_LINE_BYTES = 4096;

    public record Line(int number, String text, long end) {}

    private final ByteWindow window;

    public Lines(InputStream text) {
        this.window = new ByteWindow(text);
    }

    /** Returns the next line that is neither blank nor a {@code #} comment, or null at the end of the file. */
    public @Nullable Line next() throws IOException {
        Line line = nextOfAnyKind();
        while (line != null
                && (line.text().isBlank() || line.text().stripLeading().startsWith("#"))) {
            line = nextOfAnyKind();
        }
        return line;
    }

    private @Nullable Line nextOfAnyKind() throws IOException {
        if (window.peek() == ByteWindow.END) {
            return null;
        }
        int length = 0;
        while (length < MAX_LINE_BYTES && !ByteWindow.endsLine(window.ahead(length))) {
            length++;
        }
        Line line = new Line(window.line(), window.text(0, length), window.offset() + length);
        window.skipRestOfLine();
        if (window.peek() != ByteWindow.END) {
            window.skipLineEnd();
        }
        return line;
    }
}
