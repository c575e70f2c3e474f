package cat.placa.castellers.reading;

import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.List;

/**
 * A word of a text roster.
 *
 * @param quoted whether it stood between quotes, which settles how it is read
 * @param separator the last punctuation between it and the word before, or a space
 */
record Word(String text, boolean quoted, char separator) {
    private static final String OPENING_QUOTES = "\"“«„";

    /** The words of a line, up to its comment. */
    static List<Word> allIn(String line) {
        List<Word> words = new ArrayList<>();
        char separator = ' ';
        int next = 0;
        while (next < line.length() && line.charAt(next) != '#') {
            char symbol = line.charAt(next);
            if (ends(symbol, words.isEmpty())) {
                separator = isSpace(symbol) || separator == ':' ? separator : symbol;
                next++;
                continue;
            }
            boolean quoted = OPENING_QUOTES.indexOf(symbol) >= 0;
            int end = quoted ? endOfQuote(line, next) : endOfWord(line, next, words.isEmpty());
            String text = quoted ? line.substring(next + 1, end - 1).replace("\"\"", "\"") : line.substring(next, end);
            words.add(new Word(text, quoted, separator));
            separator = ' ';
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

    boolean isNumber() {
        return !quoted && !text.isEmpty() && text.chars().allMatch(Character::isDigit);
    }

    private static int endOfWord(String line, int start, boolean isFirst) {
        int end = start;
        while (end < line.length() && !ends(line.charAt(end), isFirst)) {
            end++;
        }
        return end;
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

    private static boolean isSpace(char symbol) {
        return symbol <= ' ' || Character.isSpaceChar(symbol) || symbol == '\uFEFF' || symbol == '\u200B';
    }
}
