package cat.placa.castellers.rosterfile.rules;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells apart the one-byte encodings in which spreadsheets save CSV: those of Windows, the old Mac and DOS. */
final class LegacyEncodings {
    static final Charset WINDOWS = Charset.forName("windows-1252");

    private static final List<Charset> OTHERS = List.of(Charset.forName("x-MacRoman"), Charset.forName("IBM850"));
    private static final int SAMPLE_BYTES = 1 << 16;

    /** A letter of the colles' languages in a place where its case fits, or punctuation between letters. */
    private static final Pattern PLAUSIBLE = Pattern.compile("(?<=\\p{L})[àáèéíïòóúüçñ](?!\\p{Lu})"
            + "|(?<!\\p{Ll})[ÀÁÈÉÍÏÒÓÚÜÇÑ](?=\\p{L})"
            + "|(?<=\\p{Lu})[ÀÁÈÉÍÏÒÓÚÜÇÑ]"
            + "|(?<=\\p{L})[·’](?=\\p{L})");

    private LegacyEncodings() {}

    /** Windows, unless another makes clearly more sense of the accents. */
    static Charset likeliest(byte[] file) {
        Charset rival = Collections.max(OTHERS, Comparator.comparingLong(charset -> sense(file, charset)));
        return sense(file, rival) > 2 * sense(file, WINDOWS) && hasByteThatWindowsNamesLack(file) ? rival : WINDOWS;
    }

    private static long sense(byte[] file, Charset charset) {
        return PLAUSIBLE
                .matcher(new String(file, 0, Math.min(file.length, SAMPLE_BYTES), charset))
                .results()
                .count();
    }

    /** The Mac and DOS keep their small accented letters below 0xC0, and Windows from there up. */
    private static boolean hasByteThatWindowsNamesLack(byte[] file) {
        return IntStream.range(0, file.length).anyMatch(i -> file[i] < (byte) 0xC0);
    }
}
