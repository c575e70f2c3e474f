package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.BadInputException;
import java.util.Locale;

/** What is wrong with a part of a file, as it is said within the response. */
public record Fault(String code, String why) {

    /** The codes beside those of {@link BadInputException}. A constant's name is its code, so it never changes. */
    public enum Code {
        TOO_LARGE,
        TOO_LONG,
        TOO_MANY_TAGS,
        UNCLOSED_COMMENT,
        UNCLOSED_VARIATION
    }

    public static Fault of(Code code, String why) {
        return new Fault(spell(code), why);
    }

    public static Fault of(BadInputException bad) {
        return new Fault(spell(bad.code()), String.valueOf(bad.getMessage()));
    }

    private static String spell(Enum<?> code) {
        return code.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
