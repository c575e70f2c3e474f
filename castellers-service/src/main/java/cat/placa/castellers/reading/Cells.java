package cat.placa.castellers.reading;

import cat.placa.castellers.roster.KnownPositions;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Interprets the text of a cell as a tick, a list of positions or a height. */
final class Cells {
    private static final Set<String> YES = Set.of(
            "x",
            "si",
            "s",
            "yes",
            "y",
            "1",
            "true",
            "cert",
            "vertader",
            "verdadero",
            "✓",
            "✔",
            "✔️",
            "☑",
            "☒",
            "✅",
            "×");
    private static final Set<String> NO = Set.of("", "no", "n", "0", "false", "fals", "falso", "-", "–", "—", "☐");
    private static final Pattern ZERO_OR_ONE = Pattern.compile("[01]([.,]0+)?(e\\+?0+)?");
    private static final Pattern BETWEEN_POSITIONS = Pattern.compile("[,;/+\\r\\n]");
    private static final Pattern BOTH_GENDERS =
            Pattern.compile("(?iu)(?<!\\p{L})(\\p{L}++)/(?:a|es|as|ra|\\1a)(?!\\p{L})");
    private static final Pattern HEIGHT =
            Pattern.compile("(\\d{1,3}(?:[.,'’]\\d{1,20})?(?:e\\+?\\d\\d?)?) ?(?:cm|m|cms|mts?)?\\.?");
    private static final Pattern PERSONAL_DATA = Pattern.compile("\\w@\\w|(\\d[ ./-]?){6}|^[\\d.,' ]+(c?m)?$");

    private Cells() {}

    static boolean isTicked(String cell) {
        return YES.contains(mark(cell));
    }

    static boolean isUnticked(String cell) {
        return NO.contains(mark(cell));
    }

    /** Programs write a ticked 1 as {@code 1.0} or {@code 1E+00}. */
    private static String mark(String cell) {
        String text = Spelling.fold(cell);
        return text.length() > 1 && ZERO_OR_ONE.matcher(text).matches() ? text.substring(0, 1) : text;
    }

    static List<String> positions(String cell) {
        List<String> positions = new ArrayList<>();
        for (String part : BETWEEN_POSITIONS.split(
                cell.contains("/") ? BOTH_GENDERS.matcher(cell).replaceAll("$1") : cell, -1)) {
            String position = Spelling.tidy(part);
            if (!position.isEmpty()) {
                positions.add(position);
            }
        }
        return positions;
    }

    static boolean hasOnlyKnownPositions(String cell) {
        List<String> positions = positions(cell);
        return !positions.isEmpty() && positions.stream().allMatch(KnownPositions::contains);
    }

    /** In the column of those who have left, a tick, a date or the word "baixa" or "baja" marks the person as gone. */
    static boolean marksAsLeft(String cell, String header) {
        if (!isUnticked(cell) && !isTicked(cell) && !Spelling.fold(cell).matches("baixa|baja|.*\\d\\d.*")) {
            throw ProblemCode.INVALID_TICK.raise(cell, header);
        }
        return !isUnticked(cell);
    }

    static boolean isPlaceholder(String cell) {
        return cell.length() <= 2 && cell.matches("[-–—]+|no|NO");
    }

    /** Whether it is a tick, a number, a date or an address, which must never be stored as a position. */
    static boolean isOtherData(String cell) {
        return isTicked(cell) || PERSONAL_DATA.matcher(cell).find();
    }

    /** Returns the height in centimetres. The unit need not be written, because a value under 3 can only be metres. */
    static @Nullable Double height(String cell) {
        String text = Spelling.fold(cell);
        if (isUnticked(text) || text.equals("?") || text.equals("n/a")) {
            return null;
        }
        Matcher height = HEIGHT.matcher(text);
        double value = height.matches() ? Double.parseDouble(height.group(1).replaceFirst("[,'’]", ".")) : 0;
        double centimetres = value < 3 ? 100 * value : value;
        if (!Person.isHeight(centimetres)) {
            throw ProblemCode.INVALID_HEIGHT.raise(cell);
        }
        return centimetres;
    }
}
