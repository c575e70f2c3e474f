package cat.placa.battleship.game;

import cat.placa.battleship.board.RuleException;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a player likes to be called. It proves nothing, and need not be unique. */
public final class Nickname {
    private static final int MAX_LENGTH = 30;

    /** Control characters, halves of a character, and what would reverse the text around a name. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]");

    private Nickname() {}

    /** The name without the space around it, or null if there is none. */
    public static @Nullable String tidy(@Nullable String typed) {
        if (typed == null || typed.isBlank()) {
            return null;
        }
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (name.codePointCount(0, name.length()) > MAX_LENGTH
                || UNPRINTABLE.matcher(name).find()) {
            throw RuleException.invalid(
                    "invalid-nickname",
                    "'nickname' must be one line of at most %d printable characters.".formatted(MAX_LENGTH));
        }
        return name;
    }
}
