package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Opens an uploaded text so that ASCII is one byte a character, whatever it was saved as. */
public final class TextInput {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int HEAD_BYTES = 512;

    /** Another archive, one packed file inside another, or a PDF. A tar file has its mark after its first name. */
    private static final Pattern BINARY = Pattern.compile(
            "PK\\x03\\x04|\\x1F\\x8B|BZh\\d|\\x28\\xB5\\x2F\\xFD|\\xFD7zXZ|7z\\xBC\\xAF|Rar!|%PDF-|(?s:.{256})\\x00ustar");

    /** PGN would take an object for a comment, and an array for a tag. */
    private static final Pattern JSON =
            Pattern.compile("[\\s\\[]*(\\{\\s*\"[^\"]*\"\\s*:\\s*[\\[{\"\\dtfn-]|\\[\\s*\")");

    private TextInput() {}

    /** Refuses a file that is empty, binary or JSON. */
    public static InputStream open(InputStream file) throws IOException {
        PushbackInputStream input = new PushbackInputStream(file, HEAD_BYTES);
        byte[] head = input.readNBytes(HEAD_BYTES);
        BOMInputStream marked = BOMInputStream.builder()
                .setByteArray(head)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        String opening = new String(marked.readAllBytes(), StandardCharsets.ISO_8859_1);
        if (head.length == 0) {
            throw new BadInputException(
                    ErrorCode.EMPTY_FILE, "The file is empty. Send the file itself, as curl --data-binary @file does.");
        }
        if (BINARY.matcher(opening).lookingAt()) {
            throw new BadInputException(
                    ErrorCode.NOT_TEXT,
                    "The file is a PDF, or packed in a way that is not read. Send the text, plain or packed once with gzip, bzip2, zstd or zip.");
        }
        if (JSON.matcher(opening).lookingAt()) {
            throw new BadInputException(
                    ErrorCode.NOT_TEXT,
                    "The file is JSON. Send the chess text itself, as curl --data-binary @file does.");
        }
        // The mark stays, so that offsets are those of the file. It is folded away like any invisible character.
        input.unread(head);
        return !marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)
                ? input
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(input, marked.getBOMCharsetName()))
                        .setCharset(StandardCharsets.UTF_8)
                        .get();
    }

    /**
     * As UTF-8 if it is that, or else as Windows' Latin-1. Each piece is judged alone, since collections mix the two and
     * a detector library names one encoding for the whole file.
     */
    static String decode(byte[] bytes, int start, int end) {
        String text = new String(bytes, start, end - start, StandardCharsets.UTF_8);
        return text.indexOf('\uFFFD') < 0 ? text : new String(bytes, start, end - start, WINDOWS);
    }

    /** The one that {@link #decode} takes. */
    static Charset charsetOf(byte[] piece) {
        return new String(piece, StandardCharsets.UTF_8).indexOf('\uFFFD') < 0 ? StandardCharsets.UTF_8 : WINDOWS;
    }
}
