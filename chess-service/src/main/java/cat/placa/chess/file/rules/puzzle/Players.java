package cat.placa.chess.file.rules.puzzle;

import cat.placa.chess.rules.Color;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The players' names in a game's tags. */
final class Players {
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,.]+");

    private Players() {}

    static @Nullable String nameOf(Color side, Map<String, String> tags) {
        String name = tags.getOrDefault(side == Color.WHITE ? "White" : "Black", "");
        return name.isBlank() || name.equals("?") ? null : name;
    }

    /** Whether a name has every word that is asked for, whatever their order, case and accents. */
    static boolean matches(String name, String asked) {
        return words(name).containsAll(words(asked));
    }

    private static List<String> words(String name) {
        String plain =
                ACCENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return BETWEEN_WORDS
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
