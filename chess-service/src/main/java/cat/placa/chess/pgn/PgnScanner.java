package cat.placa.chess.pgn;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Splits PGN into tokens, and skips comments and numeric annotations. */
final class PgnScanner {
    enum Token {
        TAG,
        /** {@code 12.} or {@code 12...} */
        NUMBER,
        /** A move, a result, a remark or a mistake. */
        WORD,
        VARIATION_START,
        VARIATION_END,
        UNCLOSED_COMMENT,
        END
    }

    private static final int MAX_WORD_LENGTH = 64;
    private static final int MAX_TAG_LENGTH = 1 << 13;
    private static final String BYTE_ORDER_MARK = "ï»¿";
    private static final String UTF8_NO_BREAK_SPACE = "\u00C2\u00A0";
    private static final String UTF8_ELLIPSIS = "\u00E2\u0080\u00A6";
    private static final boolean[] ENDS_WORD = new boolean[256];

    static {
        IntStream.concat(IntStream.rangeClosed(0, ' '), "{}()[];$,*".chars())
                .forEach(symbol -> ENDS_WORD[symbol] = true);
    }

    private final ByteWindow window;
    private String text = "";
    private String tagName = "";
    private int line;
    private int lineEndsBefore;
    private boolean isFirstMoveNumber;

    PgnScanner(InputStream file) {
        this.window = new ByteWindow(file);
    }

    Token next() throws IOException {
        lineEndsBefore = window.offset() == 0 ? 1 : 0;
        while (true) {
            int symbol = window.peek();
            line = window.line();
            Token token = switch (symbol) {
                case ByteWindow.END -> Token.END;
                case ' ' -> skip(1, null);
                case '\n', '\r' -> skipLineEnd();
                case '{' -> skipComment();
                case ';', '%' -> skipLine();
                case '(' -> skip(1, Token.VARIATION_START);
                case ')' -> skip(1, Token.VARIATION_END);
                case '[' -> tag();
                case '$' -> skip(endOfDigits(1), null);
                case '*' -> word(1);
                case '1', '2', '3', '4', '5', '6', '7', '8', '9' -> numberOrWord();
                default -> wordOrSpace(symbol);
            };
            if (token != null) {
                return token;
            }
        }
    }

    /** A word, or a tag's value. */
    String text() {
        return text;
    }

    String tagName() {
        return tagName;
    }

    int line() {
        return line;
    }

    int lineEndsBefore() {
        return lineEndsBefore;
    }

    /** Whether the number is {@code 1.} */
    boolean isFirstMoveNumber() {
        return isFirstMoveNumber;
    }

    long offset() {
        return window.offset();
    }

    private @Nullable Token skip(int bytes, @Nullable Token token) {
        window.skip(bytes);
        return token;
    }

    private @Nullable Token skipLineEnd() {
        window.skipLineEnd();
        lineEndsBefore++;
        return null;
    }

    private @Nullable Token skipLine() throws IOException {
        window.skipRestOfLine();
        return null;
    }

    /** A comment that never closes ends where the next game begins. */
    private @Nullable Token skipComment() throws IOException {
        lineEndsBefore = 0;
        long closesBefore = 0;
        for (int symbol = window.peek(); symbol != '}'; symbol = window.peek()) {
            if (symbol == ByteWindow.END) {
                return Token.UNCLOSED_COMMENT;
            }
            if (!ByteWindow.endsLine(symbol)) {
                window.skip(1);
                continue;
            }
            window.skipLineEnd();
            if (window.offset() >= closesBefore && window.peek() == '[' && looksLikeTag()) {
                closesBefore = window.offset() + distanceToClosingBrace();
                if (closesBefore < window.offset()) {
                    return Token.UNCLOSED_COMMENT;
                }
            }
        }
        return skip(1, null);
    }

    private boolean looksLikeTag() {
        int nameEnd = endOfName(1);
        return nameEnd > 1 && window.ahead(nameEnd) == ' ' && window.ahead(nameEnd + 1) == '"';
    }

    /** Returns a negative number if another comment opens first, or if no brace closes within the look-ahead. */
    private int distanceToClosingBrace() {
        for (int distance = 0;
                distance < ByteWindow.REACH
                        && window.ahead(distance) != '{'
                        && window.ahead(distance) != ByteWindow.END;
                distance++) {
            if (window.ahead(distance) == '}') {
                return distance;
            }
        }
        return -1;
    }

    private @Nullable Token numberOrWord() {
        int digits = endOfDigits(0);
        int after = window.ahead(digits);
        if (after != '.' && after != UTF8_ELLIPSIS.charAt(0) && !endsWord(after)) {
            return word(endOfWord());
        }
        if (after == UTF8_ELLIPSIS.charAt(0) && window.ahead(digits + 2) != UTF8_ELLIPSIS.charAt(2)) {
            return word(endOfWord());
        }
        isFirstMoveNumber = window.continuesWith("1.") && window.ahead(2) != '.';
        return skip(digits, Token.NUMBER);
    }

    private @Nullable Token wordOrSpace(int symbol) {
        if (ENDS_WORD[symbol] || symbol == '.' || symbol == 0xA0 || symbol == 0x85) {
            return skip(1, null);
        }
        if (symbol > 127) {
            for (String space : List.of(BYTE_ORDER_MARK, UTF8_NO_BREAK_SPACE, UTF8_ELLIPSIS)) {
                if (window.continuesWith(space)) {
                    return skip(space.length(), null);
                }
            }
        }
        return word(endOfWord());
    }

    private @Nullable Token word(int length) {
        text = window.text(0, length);
        return skip(length, Token.WORD);
    }

    private @Nullable Token tag() {
        int nameStart = window.ahead(1) == ' ' ? 2 : 1;
        int nameEnd = endOfName(nameStart);
        int open = nameEnd;
        while (open < MAX_WORD_LENGTH && (window.ahead(open) == ' ' || window.ahead(open) == '\t')) {
            open++;
        }
        boolean isQuoted = window.ahead(open) == '"';
        int close = endOfTag(open, isQuoted);
        int length = window.ahead(close) == ']' ? close + 1 : close;
        // This is not a tag, but a stray [%clk] annotation or a remark such as ChessBase's [#].
        if (nameEnd == nameStart || (!isQuoted && lineEndsBefore == 0)) {
            return skip(length, null);
        }
        tagName = window.text(nameStart, nameEnd);
        String value = window.text(isQuoted ? open + 1 : open, close).stripTrailing();
        text = isQuoted && value.endsWith("\"") ? value.substring(0, value.length() - 1) : value;
        if (text.indexOf('\\') >= 0) {
            text = text.replaceAll("\\\\([\\\\\"])", "$1");
        }
        return skip(length, Token.TAG);
    }

    /**
     * Finds the bracket that follows the closing quote, so that a value may hold unescaped quotes. Failing that, the
     * tag ends at the line's last bracket, or with the line.
     */
    private int endOfTag(int open, boolean isQuoted) {
        int lastBracket = -1;
        boolean afterQuote = false;
        int end = isQuoted ? open + 1 : open;
        for (; end < MAX_TAG_LENGTH && !ByteWindow.endsLine(window.ahead(end)); end++) {
            int symbol = window.ahead(end);
            if (symbol == ']' && (!isQuoted || (afterQuote && window.ahead(end + 1) != '"'))) {
                return end;
            }
            lastBracket = symbol == ']' ? end : lastBracket;
            afterQuote = symbol == '"' || (afterQuote && symbol == ' ');
            if (symbol == '\\' && (window.ahead(end + 1) == '"' || window.ahead(end + 1) == '\\')) {
                end++;
            }
        }
        return lastBracket < 0 ? end : lastBracket;
    }

    private int endOfName(int start) {
        int end = start;
        while (end < MAX_WORD_LENGTH && (Character.isLetterOrDigit(window.ahead(end)) || window.ahead(end) == '_')) {
            end++;
        }
        return end;
    }

    private int endOfDigits(int start) {
        int end = start;
        while (end < MAX_WORD_LENGTH && window.ahead(end) >= '0' && window.ahead(end) <= '9') {
            end++;
        }
        return end;
    }

    private int endOfWord() {
        int end = 1;
        while (end < MAX_WORD_LENGTH && !endsWord(window.ahead(end)) && !isNoBreakSpace(end)) {
            end++;
        }
        // The brackets in e8(Q) mark a promotion, not a variation.
        boolean promotes = window.ahead(end) == '('
                && window.ahead(end + 2) == ')'
                && Character.isUpperCase(window.ahead(end + 1));
        return promotes ? end + 3 : end;
    }

    private boolean isNoBreakSpace(int distance) {
        int symbol = window.ahead(distance);
        return symbol == 0xC2 ? window.ahead(distance + 1) == 0xA0 : symbol == 0xA0 && window.ahead(distance - 1) < 128;
    }

    private static boolean endsWord(int symbol) {
        return symbol == ByteWindow.END || ENDS_WORD[symbol];
    }
}
