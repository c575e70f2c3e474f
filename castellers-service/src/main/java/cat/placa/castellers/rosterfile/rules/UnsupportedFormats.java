package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.ProblemCode;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;

/** Recognises unsupported formats that people send by mistake, so that the error can name the format. */
final class UnsupportedFormats {
    private static final int HEAD_BYTES = 64;

    /** Each format's first bytes, as Latin-1. */
    private static final Map<String, Pattern> SIGNATURES = Map.of(
            "PDF", Pattern.compile("%PDF-"),
            "XLS / DOC", Pattern.compile("\\xD0\\xCF\\x11\\xE0"),
            "RTF", Pattern.compile("\\{\\\\rtf"),
            "PNG", Pattern.compile("\\x89PNG"),
            "JPEG", Pattern.compile("\\xFF\\xD8\\xFF"),
            "GZIP", Pattern.compile("\\x1F\\x8B"),
            "HTML / XML", Pattern.compile("(?i)(\\xEF\\xBB\\xBF)?\\s*<(!doctype|html|\\?xml|table)"));

    private UnsupportedFormats() {}

    static void refuse(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
        SIGNATURES.forEach((format, signature) -> {
            if (signature.matcher(head).lookingAt()) {
                throw ProblemCode.UNSUPPORTED_FORMAT.raise(format);
            }
        });
    }
}
