package cat.placa.castellers.rosterfile.rules.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What people type around names and positions, and is never part of one unless it is quoted. */
public final class Clutter {
    private static final String MONTH =
            "(?:gen(?:er)?|ene(?:ro)?|jan(?:uary)?|feb(?:rer|rero|ruary)?|mar(?:ç|zo|ch)?|abr(?:il)?"
                    + "|apr(?:il)?|maig|mayo?|jun(?:y|io|e)?|jul(?:iol|io|y)?|ago(?:st|sto)?|aug(?:ust)?|se(?:t|p|pt)(?:i?embre|ember)?"
                    + "|oct(?:ubre|ober)?|nov(?:i?embre|ember)?|d(?:es|ic|ec)(?:i?embre|ember)?)";

    /** A day or a time, in figures or with the month's name. */
    public static final Pattern DATE = Pattern.compile("(?iu)(?<![\\p{L}\\d.-])[(\\[]?(?:"
            + "\\d{4}[/.-]\\d\\d?[/.-]\\d\\d?(?:T[\\d:.]{5,18}Z?)?|\\d\\d?[/.-]\\d\\d?[/.-](?:\\d{4}|\\d\\d)"
            + "|\\d\\d?/(?:\\d{4}|\\d\\d?)|\\d\\d?:\\d\\d(?::\\d\\d)?h?"
            + "|\\d\\d?[ /-](?:de |d['’])?" + MONTH + "\\.?(?:[ /-](?:del? )?\\d{2,4})?"
            + ")(?![\\p{L}\\d]|[.-]\\d)[)\\]]?");

    /** What a formula leaves where it fails, as spreadsheets show it in English, Spanish and Catalan. */
    public static final Pattern ERROR_VALUE =
            Pattern.compile("(?iu)#N/[AD]\\b|#[¡¿]?(?:REF|VALUE|VALOR|DIV/0|NAME|NOM|NOMBRE|NUM|NÚM"
                    + "|NULL|NULO|NUL|SPILL|CALC|ERROR|DESBORDAMIENTO)[!?]|#GETTING_DATA|Err:\\d{3}");

    private static final Pattern MARKER = Pattern.compile("\\h*+(?:(?:[•·‣▪◦●○■□►▶➤→✓✔✅☐☑\\uF0B7]\\uFE0F?"
            + "|[-–—*+>\\p{So}\\uFE0F]{1,4}(?=\\h)|[-–—](?=\\p{L})|\\(?\\d{1,6}\\h?(?:[.)ºª]-?|-)(?=\\h|\\p{L})"
            + "|\\d{1,6}(?=\\h++\\p{Lu})|[a-z]\\)|\\[[ xX]?])\\h*+){1,3}");
    private static final Pattern EMPHASIS = Pattern.compile("([*_]{1,2})([^*_]++)\\1");
    private static final Pattern ENDING = Pattern.compile("(?:(?<=\\p{L}{3})\\.{1,3}|[\\h,;:!?…*–—-]{1,9})$");
    private static final Set<String> JOINING_WORDS =
            Set.of("i", "y", "e", "o", "and", "or", "&", "també", "tambe", "también", "tambien", "also");

    private Clutter() {}

    /** Without the bullet or number that makes it an item of a list. */
    public static String withoutMarker(String text) {
        if (text.length() < 2 || (Character.isLetter(text.charAt(0)) && text.charAt(1) != ')')) {
            return text;
        }
        Matcher marker = MARKER.matcher(text);
        return marker.lookingAt() ? text.substring(marker.end()) : text;
    }

    /** A name without the punctuation of its sentence. An initial keeps its point. */
    public static String trimName(String name) {
        if (name.isEmpty() || Character.isLetterOrDigit(name.charAt(name.length() - 1))) {
            return name;
        }
        String trimmed = ENDING.matcher(name).replaceFirst("");
        Matcher emphasis = EMPHASIS.matcher(name);
        return emphasis.matches() ? emphasis.group(2) : trimmed;
    }

    /** From its first letter or digit to its last, and so empty for stray punctuation. */
    public static String bare(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && !Character.isLetterOrDigit(text.codePointAt(start))) {
            start++;
        }
        while (end > start && !isPartOfWord(text.codePointBefore(end))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static boolean isJoiningWord(String word) {
        return JOINING_WORDS.contains(word.toLowerCase(Locale.ROOT));
    }

    public static boolean isErrorValue(String cell) {
        return (cell.indexOf('#') >= 0 || cell.startsWith("Err:"))
                && ERROR_VALUE.matcher(cell.strip()).matches();
    }

    public static boolean isTotal(String cell) {
        return cell.regionMatches(true, 0, "total", 0, 5) && cell.matches("(?i)total(s|es)?[\\h:(\\d)]*");
    }

    /** An accent may be a character of its own, after its letter. */
    private static boolean isPartOfWord(int symbol) {
        return Character.isLetterOrDigit(symbol) || (symbol >= 0x300 && symbol <= 0x36F);
    }
}
