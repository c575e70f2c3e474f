package cat.placa.castellers.reading;

import cat.placa.castellers.roster.KnownPositions;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.RosterException;
import cat.placa.castellers.roster.Spelling;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The text format: on each line a name, then positions. */
final class TextRoster {
    /** Some colles number the rows of the pinya, so "segons laterals" can be one position or two. */
    private static final Set<String> ORDINALS = Set.of("segons", "terços", "quarts", "quints");

    private static final Set<String> NUMBERED = Set.of("laterals", "vents");

    /** A longer line cannot be one person, and its words would fill the memory. */
    private static final int MAX_LINE_LENGTH = 1 << 18;

    private final RosterBuilder people;
    private final ProblemLog problems;

    TextRoster(RosterBuilder people, ProblemLog problems) {
        this.people = people;
        this.problems = problems;
    }

    void read(String text) {
        int title = titleLine(text);
        Iterator<String> lines = lines(text).iterator();
        for (int number = 1; lines.hasNext() && !problems.isFullOfErrors(); number++) {
            String line = lines.next();
            int lineNumber = number;
            if (number == title) {
                problems.add(ProblemCode.TITLE_SKIPPED, number, line.strip());
            } else if (!line.isEmpty()) {
                people.onLine(number, () -> parse(line).ifPresent(parsed -> add(lineNumber, parsed)));
            }
        }
    }

    private void add(int number, TextLine line) {
        List<Word> positions = line.positions();
        if (line.isNameGuessed()) {
            problems.add(ProblemCode.LONG_NAME, number, line.name());
        }
        for (int i = 1; i < positions.size(); i++) {
            if (couldBeOne(positions.get(i - 1), positions.get(i))) {
                problems.add(
                        ProblemCode.TWO_POSITIONS,
                        number,
                        positions.get(i - 1).text(),
                        positions.get(i).text());
            }
        }
        people.add(
                number, line.name(), positions.stream().map(Word::text).toList(), null, RosterBuilder.Identity.UNKNOWN);
    }

    private static boolean couldBeOne(Word first, Word second) {
        return second.separator() == ' ' && isAmong(NUMBERED, second) && isAmong(ORDINALS, first);
    }

    private static boolean isAmong(Set<String> usualNames, Word word) {
        return !word.quoted()
                && KnownPositions.usualName(word.text())
                        .filter(usualNames::contains)
                        .isPresent();
    }

    /** The number of the line that is a title, or 0. */
    private static int titleLine(String text) {
        int skipped = (int) lines(text)
                .takeWhile(line -> line.isBlank() || line.strip().startsWith("#"))
                .count();
        List<String> opening = lines(text).skip(skipped).limit(2).toList();
        boolean isTitle = opening.size() == 2
                && Spelling.tidy(opening.get(1)).isEmpty()
                && !hasKnownPosition(opening.get(0))
                && lines(text).anyMatch(TextRoster::hasKnownPosition);
        return isTitle ? skipped + 1 : 0;
    }

    static boolean hasKnownPosition(String line) {
        try {
            return parse(line).filter(TextLine::hasKnownPosition).isPresent();
        } catch (RosterException unreadable) {
            // A malformed line must not be skipped as a title. Reading it as a person will report the error.
            return true;
        }
    }

    private static Optional<TextLine> parse(String line) {
        if (line.length() > MAX_LINE_LENGTH) {
            throw ProblemCode.LINE_TOO_LONG.raise(MAX_LINE_LENGTH);
        }
        List<Word> words = Word.allIn(line);
        return words.isEmpty() ? Optional.empty() : Optional.of(new TextLine(words));
    }

    /** Word processors end lines with a vertical tab or with Unicode's own separators. */
    private static Stream<String> lines(String text) {
        return text.replace('\u000B', '\n')
                .replace('\u0085', '\n')
                .replace('\u2028', '\n')
                .replace('\u2029', '\n')
                .lines();
    }
}
