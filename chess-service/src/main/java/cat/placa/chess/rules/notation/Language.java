package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The letters that a language gives the pieces. It is never guessed: R is a rook in English and a king in Catalan. */
public enum Language {
    ENGLISH("en", "KQRBNP"),
    CATALAN("ca", "RDTACP"),
    SPANISH("es", "RDTACP"),
    FRENCH("fr", "RDTFCP"),
    GERMAN("de", "KDTLSB"),
    ITALIAN("it", "RDTACP");

    private static final List<Role> ROLES =
            List.of(Role.KING, Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT, Role.PAWN);

    private final String code;
    private final String letters;

    Language(String code, String letters) {
        this.code = code;
        this.letters = letters;
    }

    /** Finds a language by its code. {@code field} is the field or parameter to name in an error. */
    private static Language fromCode(String code, String field) {
        for (Language language : values()) {
            if (language.code.equals(code)) {
                return language;
            }
        }
        String codes = Arrays.stream(values()).map(Language::code).collect(Collectors.joining(", "));
        throw new BadInputException(
                ErrorCode.UNKNOWN_LANGUAGE, "'%s' is '%s', but must be one of %s.".formatted(field, code, codes));
    }

    /** Finds a language by its code, or returns {@code usual} if the code is null. */
    public static Language fromCode(@Nullable String code, String field, Language usual) {
        return code == null ? usual : fromCode(code, field);
    }

    public String code() {
        return code;
    }

    /** The capitals for king, queen, rook, bishop, knight and pawn. */
    public String letters() {
        return letters;
    }

    /** The role that a capital stands for. */
    public @Nullable Role role(int capital) {
        int index = letters.indexOf(capital);
        return index < 0 ? null : ROLES.get(index);
    }

    /** The piece that a letter stands for: White's if it is a capital. */
    public @Nullable Piece piece(char letter) {
        boolean isBlack = letter >= 'a' && letter <= 'z';
        Role role = role(isBlack ? letter - 'a' + 'A' : letter);
        return role == null ? null : new Piece(isBlack ? Color.BLACK : Color.WHITE, role);
    }

    public char letter(Role role) {
        return letters.charAt(ROLES.indexOf(role));
    }

    public char letter(Piece piece) {
        char capital = letter(piece.role());
        return piece.color() == Color.WHITE ? capital : Character.toLowerCase(capital);
    }

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
