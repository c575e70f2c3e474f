package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line or a cell, taken as a position that heads a list of names: {@code BAIXOS (3)} or {@code baixos: Eva, Pau}.
 *
 * @param label without decoration or a count
 * @param separator what follows the label, or empty
 * @param rest what follows the separator, unless that is only a count
 */
public record Heading(String label, String separator, String rest) {
    private static final int MAX_LABEL_LENGTH = 250;

    /** The longest text that {@link #TRAILING_COUNT} matches. Only that much of a label's end is searched. */
    private static final int MAX_COUNT_LENGTH = " (999999 castellers".length();

    private static final String COUNT = "\\d{1,6}(?: (?:persones|persona|personas|castellers?|people|pax))?";
    private static final Pattern OPENING =
            Pattern.compile("(?iu)[\\h#*_=~>\\[-]*+(?:(?:posici[oó]n?|position) ?: *+(?=\\S))?");
    private static final Pattern SEPARATOR = Pattern.compile("(?:[:;,|\\t→]|[-=]>|=| [-–—] )(?![^(]*\\))");
    private static final Pattern TRAILING_COUNT = Pattern.compile("(?iu)(?: ?[(\\[]| x?)" + COUNT + "$");
    private static final Pattern ONLY_COUNT = Pattern.compile("(?iu)[^\\p{L}\\d]*+(?:" + COUNT + ")?[^\\p{L}\\d]*+");
    private static final Pattern ARTICLE = Pattern.compile("(?i)^(?:els|les|los|las) ");
    private static final Pattern SEVERAL = Pattern.compile("(?i).*(?:[/+&]| i | y | and ).*");
    private static final Pattern BRACKETED_NAME = Pattern.compile("\\(\\p{Lu}\\p{Ll}");

    private static final Pattern BEFORE_NAME = Pattern.compile("\\h+(?=\\p{Lu})");

    public static Heading of(String written) {
        String text = Clutter.withoutMarker(written).strip();
        Matcher opening = OPENING.matcher(text);
        int start = opening.lookingAt() ? opening.end() : 0;
        int limit = Math.min(text.length(), start + MAX_LABEL_LENGTH);
        Matcher separator = SEPARATOR.matcher(text).region(start, limit);
        if (!separator.find()) {
            return new Heading(label(text.substring(start, limit)), "", "");
        }
        String rest = text.substring(separator.end()).strip();
        return new Heading(
                label(text.substring(start, separator.start())),
                separator.group(),
                ONLY_COUNT.matcher(rest).matches() ? "" : rest);
    }

    /** Like {@link #of}, and also where only a space stands between a known position and the first name. */
    public static Heading ofList(String line) {
        return of(line).asList(line);
    }

    /** {@link #ofList} of the line that this heading is of. */
    public Heading asList(String line) {
        if (isKnown() || separator.equals(":")) {
            return this;
        }
        String text = Clutter.withoutMarker(line).strip();
        Matcher space = BEFORE_NAME.matcher(text).region(0, Math.min(text.length(), MAX_LABEL_LENGTH));
        for (int words = 0; words < KnownPositions.MAX_WORDS && space.find(); words++) {
            Heading spaced = new Heading(label(text.substring(0, space.start())), " ", text.substring(space.end()));
            // "Dos Santos" is a surname.
            if (spaced.isKnown() && !spaced.label.equalsIgnoreCase("dos")) {
                return spaced;
            }
        }
        return this;
    }

    /** In {@code Dau baixos} and {@code Dau: baixos}, Dau is somebody's nickname. Brackets around a name are no remark. */
    public boolean isKnown() {
        if (!PositionCell.mayOpenWith(label)) {
            return false;
        }
        PositionCell cell = cell();
        return cell.allKnown()
                && (cell.positions().size() == 1 || SEVERAL.matcher(label).matches())
                && !BRACKETED_NAME.matcher(label).find()
                && !leadsToPositions();
    }

    /** Whether it is a known position with no names after it. */
    public boolean standsAlone() {
        return rest.isEmpty() && isKnown();
    }

    public boolean leadsToPositions() {
        return !rest.isEmpty() && PositionCell.isKnown(rest);
    }

    public PositionCell cell() {
        return PositionCell.of(label);
    }

    private static String label(String written) {
        String bare = Clutter.bare(Clutter.withoutMarker(Spelling.tidy(written)));
        Matcher count =
                TRAILING_COUNT.matcher(bare).region(Math.max(0, bare.length() - MAX_COUNT_LENGTH), bare.length());
        String label = count.find() ? Clutter.bare(bare.substring(0, count.start())) : bare;
        return ARTICLE.matcher(label).replaceFirst("");
    }
}
