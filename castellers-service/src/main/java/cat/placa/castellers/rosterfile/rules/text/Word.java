package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * A word of a text roster.
 *
 * @param quoted whether it stood between quotes, which settles how it is read
 * @param separator the last punctuation between it and the word before, or a space
 * @param isDate a date is one word, whatever its punctuation
 */
public record Word(String text, boolean quoted, char separator, boolean isDate) {
    private static final String OPENING_QUOTES = "\"“«„";

    Word(String text, boolean quoted, char separator) {
        this(text, quoted, separator, false);
    }

    /** The words of a line, up to its comment. */
    static List<Word> allIn(String line) {
        List<Word> words = new ArrayList<>();
        char separator = ' ';
        int next = 0;
        boolean isFirst = true;
        while (next < line.length() && line.charAt(next) != '#') {
            char symbol = line.charAt(next);
            if (ends(symbol, isFirst)) {
                separator = isSpace(symbol) || separator == ':' ? separator : symbol;
                next++;
                continue;
            }
            int dateEnd = endOfDate(line, next);
            if (dateEnd > next) {
                words.add(new Word(line.substring(next, dateEnd), false, ' ', true));
                next = dateEnd;
                continue;
            }
            boolean quoted = OPENING_QUOTES.indexOf(symbol) >= 0;
            int end = quoted ? endOfQuote(line, next) : endOfWord(line, next, isFirst);
            String text = quoted ? line.substring(next + 1, end - 1).replace("\"\"", "\"") : line.substring(next, end);
            if (quoted || !Clutter.bare(text).isEmpty()) {
                words.add(new Word(text, quoted, separator));
                separator = ' ';
                isFirst = false;
            } else if (separator != ':' && !isFirst) {
                // Stray punctuation only separates.
                separator = ';';
            }
            next = end;
        }
        if (separator == ':') {
            words.add(new Word("", false, separator));
        }
        return words;
    }

    /** Whether this is the empty word that marks a colon at the end of the line. */
    boolean isEndMarker() {
        return !quoted && text.isEmpty();
    }

    /** Without the brackets or the full stop around it. */
    Word bare() {
        String bare = quoted ? text : Clutter.bare(text);
        return bare.length() == text.length() ? this : new Word(bare, false, separator);
    }

    boolean isNumber() {
        return !quoted
                && !text.isEmpty()
                && Character.isDigit(text.charAt(0))
                && text.chars().allMatch(Character::isDigit);
    }

    private static int endOfDate(String line, int start) {
        if (Character.isLetter(line.charAt(start))) {
            return start;
        }
        Matcher date = Clutter.DATE.matcher(line).region(start, line.length());
        return date.lookingAt() ? date.end() : start;
    }

    private static int endOfWord(String line, int start, boolean isFirst) {
        int end = start + 1;
        while (end < line.length() && !ends(line.charAt(end), isFirst) && !opensPositions(line, end)) {
            end++;
        }
        return end;
    }

    /** {@code Eva(baixos)} and {@code Eva=baixos} need no space. */
    private static boolean opensPositions(String line, int index) {
        if (line.charAt(index) != '(' && line.charAt(index) != '=') {
            return false;
        }
        int end = index + 1;
        while (end < line.length() && Character.isLetter(line.charAt(end))) {
            end++;
        }
        return KnownPositions.contains(line.substring(index + 1, end));
    }

    /** Returns the index after the closing quote. Between straight quotes, a doubled quote is a literal one. */
    private static int endOfQuote(String line, int start) {
        String closers = line.charAt(start) == '"' ? "\"" : "\"”“»";
        for (int next = start + 1; next < line.length(); next++) {
            if (line.startsWith("\"\"", next)) {
                next++;
            } else if (closers.indexOf(line.charAt(next)) >= 0) {
                return next + 1;
            }
        }
        throw ProblemCode.UNCLOSED_QUOTE.raise();
    }

    /** A name may hold the {@code /} and {@code +} that separate positions. */
    private static boolean ends(char symbol, boolean isFirst) {
        return isSpace(symbol)
                || symbol == ':'
                || (isFirst ? symbol == ',' || symbol == ';' : Spelling.separatesPositions(symbol));
    }

    public static boolean isSpace(int symbol) {
        return symbol <= ' ' || Character.isSpaceChar(symbol) || symbol == '\uFEFF' || symbol == '\u200B';
    }
}
