package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The text of a file, and the encoding in which it was found to be. An unmarked file is not left to a detector: those
 * of Tika, ICU and juniversalchardet each misread some short rosters, and most long ones from the Mac or DOS.
 */
record Decoding(Charset charset, String text) {
    private static final String BOM = "\uFEFF";
    private static final char REPLACEMENT = '\uFFFD';
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final int SAMPLE_BYTES = 4096;

    static Decoding of(byte[] file, ProblemLog problems) {
        Optional<Charset> declared = marked(file).or(() -> unmarkedUtf16(file));
        if (declared.isPresent()) {
            return as(declared.get(), file);
        }
        if (isMeantAsUtf8(file)) {
            return as(StandardCharsets.UTF_8, file);
        }
        Decoding guess = as(LegacyEncodings.likeliest(file), file);
        problems.add(ProblemCode.GUESSED_ENCODING, null, guess.charset().name());
        return guess;
    }

    static Decoding as(Charset charset, byte[] file) {
        String text = new String(file, charset);
        int start = text.startsWith(BOM) ? 1 : 0;
        int end = text.indexOf(DOS_END_OF_FILE) == text.length() - 1 && !text.isEmpty()
                ? text.length() - 1
                : text.length();
        for (int i = start; i < end; i++) {
            char symbol = text.charAt(i);
            if (symbol < ' ' && (symbol < '\t' || symbol > '\r')) {
                throw new RosterException(ProblemCode.NOT_TEXT.at(lineOf(text, i)));
            }
        }
        if (text.indexOf(REPLACEMENT) >= 0 && !isValid(charset, file)) {
            throw new RosterException(
                    ProblemCode.BROKEN_TEXT.at(lineOf(text, Math.max(0, text.indexOf(REPLACEMENT))), charset.name()));
        }
        return new Decoding(charset, text.substring(start, end));
    }

    private static Optional<Charset> marked(byte[] file) {
        try (BOMInputStream input = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(file))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            return Optional.ofNullable(input.getBOMCharsetName()).map(Charset::forName);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Latin letters in UTF-16 have a zero in every other byte. */
    private static Optional<Charset> unmarkedUtf16(byte[] file) {
        int units = Math.min(file.length, SAMPLE_BYTES) / 2;
        if (IntStream.range(0, units).filter(unit -> file[2 * unit + 1] == 0).count() > units / 2) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        boolean bigEndian =
                IntStream.range(0, units).filter(unit -> file[2 * unit] == 0).count() > units / 2;
        return bigEndian ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }

    /** Accents are almost never valid UTF-8 by chance, so one beside a broken byte shows two encodings in one file. */
    private static boolean isMeantAsUtf8(byte[] file) {
        return IntStream.range(1, file.length).anyMatch(i -> file[i - 1] == (byte) 0xC3 && (file[i] & 0xC0) == 0x80)
                || isValid(StandardCharsets.UTF_8, file);
    }

    private static boolean isValid(Charset charset, byte[] file) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(file);
        CharBuffer scratch = CharBuffer.allocate(SAMPLE_BYTES);
        CoderResult result;
        do {
            result = decoder.decode(input, scratch.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    private static int lineOf(String text, int offset) {
        return (int) (text.substring(0, offset) + " ").lines().count();
    }
}
