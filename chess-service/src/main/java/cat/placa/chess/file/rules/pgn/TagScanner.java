package cat.placa.chess.file.rules.pgn;

import java.util.regex.Pattern;

/** Reads the tag that comes next in a window, such as {@code [White "Puig"]}, also when it is badly written. */
final class TagScanner {
    private static final int MAX_NAME_LENGTH = 64;
    private static final int MAX_TAG_LENGTH = 1 << 13;
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
    private static final Pattern LINE_BREAK = Pattern.compile(" *[\\r\\n]+ *");

    private static final boolean[] ENDS_NAME =
            ByteWindow.symbols(symbol -> !Character.isLetterOrDigit(symbol) && symbol != '_');
    private static final boolean[] MATTERS_IN_VALUE = ByteWindow.symbols(symbol -> "\"]\\\r\n".indexOf(symbol) >= 0);

    private final ByteWindow window;
    private final ShortTexts<String> texts = new ShortTexts<>(text -> text);
    private String name = "";
    private String value = "";

    TagScanner(ByteWindow window) {
        this.window = window;
    }

    String name() {
        return name;
    }

    String value() {
        return value;
    }

    boolean isNext() {
        int nameEnd = endOfName(1);
        return nameEnd > 1 && window.ahead(nameEnd) == ' ' && window.ahead(nameEnd + 1) == '"';
    }

    /** Passes the brackets that come next, and returns whether they were a tag. */
    boolean read(boolean startsLine) {
        int nameStart = window.ahead(1) == ' ' ? 2 : 1;
        int nameEnd = endOfName(nameStart);
        int open = nameEnd;
        while (open < MAX_NAME_LENGTH && window.ahead(open) != ByteWindow.END && window.ahead(open) <= ' ') {
            open++;
        }
        boolean isQuoted = window.ahead(open) == '"';
        int start = isQuoted ? open + 1 : nameEnd;
        int close = endOnLine(start, isQuoted);
        boolean isWrapped = isQuoted && window.ahead(close) != ']';
        close = isWrapped ? endOnLaterLine(close) : close;
        // The others are a stray [%clk] annotation, or a remark such as ChessBase's [#].
        boolean isTag = nameEnd > nameStart && (isQuoted || startsLine);
        if (isTag) {
            name = window.read(nameStart, nameEnd, texts);
            value = isQuoted ? quoted(start, close) : window.text(start, close).strip();
            value = isWrapped ? LINE_BREAK.matcher(value).replaceAll(" ") : value;
        }
        int length = window.ahead(close) == ']' ? close + 1 : close;
        if (isWrapped || open > nameEnd + 1 || window.ahead(nameEnd) != ' ') {
            window.skipAcrossLines(length);
        } else {
            window.skip(length);
        }
        return isTag;
    }

    private String quoted(int start, int close) {
        int end = close;
        while (end > start && window.ahead(end - 1) <= ' ') {
            end--;
        }
        String text = window.read(start, end > start && window.ahead(end - 1) == '"' ? end - 1 : end, texts);
        return text.indexOf('\\') < 0 ? text : ESCAPE.matcher(text).replaceAll("$1");
    }

    /**
     * Finds the bracket that follows the closing quote, so that a value may hold unescaped quotes. Failing that, the
     * tag ends at the line's last bracket, or with the line.
     */
    private int endOnLine(int start, boolean isQuoted) {
        int lastBracket = -1;
        boolean afterQuote = false;
        int end = window.distanceTo(MATTERS_IN_VALUE, start, MAX_TAG_LENGTH);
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

    /** Mail programs wrap long tags. One goes on past its line if a quote and a bracket come before any other tag. */
    private int endOnLaterLine(int lineEnd) {
        for (int end = lineEnd; end < MAX_TAG_LENGTH && "[{".indexOf(window.ahead(end)) < 0; end++) {
            if (window.ahead(end) == ']' && window.ahead(end - 1) == '"') {
                return end;
            }
        }
        return lineEnd;
    }

    private int endOfName(int start) {
        return window.distanceTo(ENDS_NAME, start, MAX_NAME_LENGTH);
    }
}
