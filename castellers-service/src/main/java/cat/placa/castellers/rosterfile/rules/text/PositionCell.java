package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The positions that a cell lists.
 *
 * @param hadOtherData whether a date or an error value was left out
 */
public record PositionCell(List<String> positions, boolean hadOtherData) {
    private static final String BETWEEN_POSITIONS = ",;/+\r\n";
    private static final Pattern BOTH_GENDERS =
            Pattern.compile("(?iu)(?<!\\p{L})(\\p{L}++)/(?:a|es|as|ra|\\1a)(?!\\p{L})");
    private static final Pattern OTHER_DATA = Pattern.compile(Clutter.DATE + "|" + Clutter.ERROR_VALUE);
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ (|.-]+");
    private static final Pattern JOINED = Pattern.compile("(?i) (?:i|y|o|and|or|[&|–—-]) ");

    /** No cell that is only known positions is longer. */
    private static final int LONGEST_LIST = 1000;

    public static PositionCell of(String cell) {
        List<String> positions = new ArrayList<>();
        boolean isPlain = !mayHoldOtherData(cell);
        String kept =
                isPlain ? cell : OTHER_DATA.matcher(cell).replaceAll(date -> isQuoted(cell, date.start()) ? "$0" : ",");
        String oneGender = kept.contains("/") ? BOTH_GENDERS.matcher(kept).replaceAll("$1") : kept;
        int start = 0;
        for (int i = 0; i <= oneGender.length(); i++) {
            if (i == oneGender.length() || BETWEEN_POSITIONS.indexOf(oneGender.charAt(i)) >= 0) {
                positions.addAll(inPart(Spelling.tidy(oneGender.substring(start, i))));
                start = i + 1;
            }
        }
        return new PositionCell(positions, !kept.equals(cell));
    }

    /** Whether the cell holds known positions and nothing else. */
    public static boolean isKnown(String cell) {
        List<String> positions = cell.length() > LONGEST_LIST ? List.of() : of(cell).positions();
        return !positions.isEmpty() && positions.stream().allMatch(PositionCell::isPosition);
    }

    private static boolean isPosition(String written) {
        return KnownPositions.contains(written) || KnownPositions.isNumbered(written);
    }

    private static boolean mayHoldOtherData(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) == '#' || Character.isDigit(cell.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isQuoted(String cell, int index) {
        int start = Math.max(0, index - LONGEST_LIST);
        return cell.substring(start, index)
                                .chars()
                                .filter(symbol -> symbol == '"')
                                .count()
                        % 2
                == 1;
    }

    private static List<String> inPart(String part) {
        if (part.isEmpty()) {
            return List.of();
        }
        if (part.length() > LONGEST_LIST || KnownPositions.contains(part)) {
            return List.of(part);
        }
        if (Quoting.surrounds(part)) {
            return List.of(Quoting.remove(part));
        }
        String item = Clutter.withoutMarker(part);
        Optional<List<String>> known = knownWords(item);
        if (known.isPresent()) {
            return known.get();
        }
        List<String> joined = List.of(JOINED.split(item, -1));
        if (joined.size() > 1
                && joined.stream().anyMatch(side -> knownWords(side).isPresent())) {
            return joined.stream().flatMap(side -> inPart(side).stream()).toList();
        }
        return List.of(item.indexOf('(') > 0 ? item : Clutter.bare(item));
    }

    /** Spaces separate positions only where every word is accounted for, so that a colla's own phrase stays whole. */
    private static Optional<List<String>> knownWords(String text) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(text)
                .map(Clutter::bare)
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> positions = new ArrayList<>();
        int start = 0;
        while (start < words.size()) {
            int end = Math.min(words.size(), start + KnownPositions.MAX_WORDS);
            while (end > start && !isOnePosition(words, start, end)) {
                end--;
            }
            if (end > start) {
                positions.add(String.join(" ", words.subList(start, end)));
            } else if (!Clutter.isJoiningWord(words.get(start))) {
                return Optional.empty();
            }
            start = Math.max(end, start + 1);
        }
        return Optional.of(positions);
    }

    /** "segons laterals" is one position, except among others that only spaces separate. */
    private static boolean isOnePosition(List<String> words, int start, int end) {
        String phrase = String.join(" ", words.subList(start, end));
        boolean standsAlone = (start == 0 || Clutter.isJoiningWord(words.get(start - 1)))
                && (end == words.size() || Clutter.isJoiningWord(words.get(end)));
        return standsAlone ? isPosition(phrase) : KnownPositions.contains(phrase) && !KnownPositions.isNumbered(phrase);
    }
}
