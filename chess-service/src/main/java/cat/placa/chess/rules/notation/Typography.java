package cat.placa.chess.rules.notation;

/** Undoes what word processors and web pages do to chess text, so that readers need to know only plain characters. */
public final class Typography {
    private static final int FULL_WIDTH_SHIFT = '！' - '!';

    private Typography() {}

    /** Makes spaces, dashes, quotes and ellipses plain, and drops invisible characters. Letters and figurines stay. */
    public static String fold(String text) {
        if (isAscii(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            plain.append(fold(text.charAt(i)));
        }
        return plain.toString();
    }

    private static String fold(char symbol) {
        return switch (symbol) {
            case '“', '”', '„', '‟', '«', '»', '″' -> "\"";
            case '…' -> "...";
            case '−' -> "-";
            case '\uFE0E', '\uFE0F' -> ""; // These choose between a figurine's text and emoji forms.
            default ->
                switch (Character.getType(symbol)) {
                    case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> " ";
                    case Character.DASH_PUNCTUATION -> "-";
                    case Character.FORMAT -> "";
                    default -> Character.toString(symbol >= '！' && symbol <= '～' ? symbol - FULL_WIDTH_SHIFT : symbol);
                };
        };
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }
}
