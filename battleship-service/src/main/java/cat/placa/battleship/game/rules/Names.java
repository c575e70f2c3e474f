package cat.placa.battleship.game.rules;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that people type, for themselves, their bots and their contests. */
public final class Names {
    private static final int MAX_NICKNAME_LENGTH = 30;

    /** Control characters, halves of a character, and what would reverse the text around a name. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]");

    /** Joiners, variation selectors and fillers. They stay in a name, since emoji and some scripts need them. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\u034F\\u115F\\u1160\\u180B-\\u180D\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");

    private Names() {}

    /** What a player likes to be called, or null if they gave nothing. It proves nothing, and need not be unique. */
    public static @Nullable String nickname(@Nullable String typed) {
        return typed == null || appearance(typed).isEmpty()
                ? null
                : printable(ErrorCode.INVALID_NICKNAME, "nickname", typed.strip(), MAX_NICKNAME_LENGTH);
    }

    /** The name of a contest or an entry. */
    public static String name(String typed, int maxLength) {
        return printable(ErrorCode.INVALID_NAME, "name", singleSpaced(typed), maxLength);
    }

    public static boolean lookAlike(String one, String other) {
        return appearance(one).equalsIgnoreCase(appearance(other));
    }

    private static String printable(ErrorCode code, String field, String typed, int maxLength) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC);
        if (name.codePointCount(0, name.length()) > maxLength
                || UNPRINTABLE.matcher(name).find()
                || appearance(name).isEmpty()) {
            throw RuleException.invalid(
                    code, "'%s' must be one line of 1 to %d printable characters.".formatted(field, maxLength));
        }
        return name;
    }

    private static String appearance(String name) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        return singleSpaced(visible);
    }

    private static String singleSpaced(String text) {
        return text.replaceAll("(?U)\\s+", " ").strip();
    }
}
