package cat.placa.chess.pgn;

import cat.placa.chess.rules.BadInputException;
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
    private static final int HEAD_BYTES = 8;
    private static final Pattern PACKED =
            Pattern.compile("PK\\x03\\x04|\\x1F\\x8B|BZh\\d|\\x28\\xB5\\x2F\\xFD|7z\\xBC\\xAF|Rar!|%PDF-");

    private TextInput() {}

    /** Refuses an empty or a compressed file. */
    public static InputStream open(InputStream file) throws IOException {
        PushbackInputStream input = new PushbackInputStream(file, HEAD_BYTES);
        byte[] head = input.readNBytes(HEAD_BYTES);
        String opening = new String(head, StandardCharsets.ISO_8859_1);
        if (opening.isEmpty()) {
            throw new BadInputException(
                    "empty-file", "The body is empty. Send the file itself, as curl --data-binary @file does.");
        }
        if (PACKED.matcher(opening).lookingAt()) {
            throw new BadInputException("not-text", "The file is compressed or a PDF. Send the plain text.");
        }
        input.unread(head);
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(input)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : unmarked(opening);
        return charset.equals(StandardCharsets.UTF_8)
                ? text
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(text, charset))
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

    /** A PGN file opens with ASCII, which in UTF-16 has a zero byte before or after it. */
    private static Charset unmarked(String opening) {
        return switch (opening.indexOf(0)) {
            case 0 -> StandardCharsets.UTF_16BE;
            case 1 -> StandardCharsets.UTF_16LE;
            default -> StandardCharsets.UTF_8;
        };
    }
}
