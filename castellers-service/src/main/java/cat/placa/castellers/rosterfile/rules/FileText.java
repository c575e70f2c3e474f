package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** The text of a file, and the encoding in which it was read. */
record FileText(Charset charset, String text) {

    private static final String BOM = "\uFEFF";
    private static final String DOS_END_OF_FILE = "\u001A";

    /** Of what the detector names. It knows other alphabets too, and takes some short UTF-8 files for Thai. */
    private static final Pattern EXPECTED = Pattern.compile("UTF-.*|WINDOWS-1252");

    /** What no name has, and what accents become in the wrong encoding. */
    private static final Pattern GARBLED = Pattern.compile("""
            \\P{ASCII} (?:
                # A symbol after a letter: N£ria, GuifrŽ
                (?<= \\p{Alpha} [^À-ÖØ-öø-ÿšžªº·´°€’”»…–—\\xA0\\xAD] )
                # At the start of a word: ·lex, ñscar
              | (?<= (?<!\\p{L}) [·µƒËÔãéñ] ) \\p{Lower}{2}
                # Punctuation within a name: Adri…, Llu’s, S’lvia
              | (?<= \\p{Lu} \\p{Ll}{0,20} […–—] | \\p{Lu} \\p{Ll}{1,20} ’ ) (?! \\p{Lu} )
              | (?<= \\p{Lu} ’ ) [a-z&&[^aeiouh]]
                # UTF-8 within another encoding: NÃºria
              | (?<= [ÂÃ] ) \\P{ASCII}
            )""", Pattern.COMMENTS);

    /** Reads it in the encoding that is detected. Only Unicode is certain, so Windows-1252 must give likely names. */
    static FileText detect(byte[] file, ProblemLog problems) {
        FileText read = in(charsetOf(file), file);
        if (!read.charset.name().startsWith("UTF")) {
            Matcher garbled = GARBLED.matcher(read.text);
            if (garbled.find()) {
                throw read.brokenAt(garbled.start());
            }
            problems.add(ProblemCode.GUESSED_ENCODING, null, read.charset.name());
        }
        return read;
    }

    static FileText in(Charset charset, byte[] file) {
        String text = new String(file, charset);
        int start = text.startsWith(BOM) ? 1 : 0;
        FileText read =
                new FileText(charset, text.substring(start, text.length() - (text.endsWith(DOS_END_OF_FILE) ? 1 : 0)));
        for (int i = 0; i < read.text.length(); i++) {
            char symbol = read.text.charAt(i);
            if (symbol < ' ' && (symbol < '\t' || symbol > '\r')) {
                throw new RosterException(ProblemCode.NOT_TEXT.at(read.lineAt(i)));
            }
        }
        int replaced = read.text.indexOf('\uFFFD');
        if (replaced >= 0 && !isValid(charset, file)) {
            throw read.brokenAt(replaced);
        }
        return read;
    }

    /** The library's ReaderFactory makes the same call, but does not say what it found, which a preview shows. */
    private static Charset charsetOf(byte[] file) {
        try {
            String name = UniversalDetector.detectCharset(new ByteArrayInputStream(file));
            return name != null && EXPECTED.matcher(name).matches() ? Charset.forName(name) : StandardCharsets.UTF_8;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isValid(Charset charset, byte[] file) {
        try {
            new InputStreamReader(new ByteArrayInputStream(file), charset.newDecoder()).transferTo(Writer.nullWriter());
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    private RosterException brokenAt(int offset) {
        return new RosterException(ProblemCode.BROKEN_TEXT.at(lineAt(offset), charset.name()));
    }

    private int lineAt(int offset) {
        return (int) (text.substring(0, offset) + " ").lines().count();
    }
}
