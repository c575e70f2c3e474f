package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.text.TextLine;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the shape of a text from its first lines. A later line that does not fit is refused by the shape's reader. */
final class LineShapes {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;|/\\t\"]| (?:i|y|and|&) ");

    private enum Kind {
        /** A position alone. */
        HEADING,
        /** A position alone, after the {@code #} that is a heading in Markdown and a comment here. */
        COMMENTED_HEADING,
        /** A position and names. */
        LIST,
        /** A name and positions. */
        PERSON,
        COMMENT,
        OTHER
    }

    private LineShapes() {}

    static Shape of(List<Row> opening) {
        List<Kind> kinds = opening.stream().map(row -> kindOf(row.text())).toList();
        int headings = Collections.frequency(kinds, Kind.HEADING);
        int lists = Collections.frequency(kinds, Kind.LIST);
        int people = Collections.frequency(kinds, Kind.PERSON);
        int others = Collections.frequency(kinds, Kind.OTHER);
        if (lists > headings && lists >= people) {
            requireSeparatedNames(opening);
            return Shape.POSITION_PER_ROW;
        }
        if (headings > 0 && people > 0 && people >= others + lists) {
            // Headings only group people who have their own positions, unless some rely on the heading for theirs.
            int firstHeading = kinds.indexOf(Kind.HEADING);
            int doubtful = kinds.subList(firstHeading, kinds.size()).indexOf(Kind.OTHER);
            if (doubtful >= 0 && people < 4 * others) {
                throw new RosterException(ProblemCode.UNCLEAR_SHAPE.at(
                        opening.get(firstHeading + doubtful).line()));
            }
            return Shape.PERSON_PER_ROW;
        }
        boolean hasHeadings = headings > 0 || (people == 0 && kinds.contains(Kind.COMMENTED_HEADING));
        return hasHeadings ? Shape.SECTIONS : Shape.PERSON_PER_ROW;
    }

    private static Kind kindOf(String line) {
        if (isPlainlyAPerson(line)) {
            return Kind.PERSON;
        }
        Heading heading = Heading.ofList(line);
        if (line.strip().startsWith("#") || heading.label().isEmpty()) {
            return heading.standsAlone() ? Kind.COMMENTED_HEADING : Kind.COMMENT;
        }
        if (heading.isKnown() && !line.startsWith("\"")) {
            return heading.rest().isEmpty() ? Kind.HEADING : Kind.LIST;
        }
        return TextLine.hasKnownPosition(line) ? Kind.PERSON : Kind.OTHER;
    }

    /** Most lines are, and need not be tried as headings. */
    private static boolean isPlainlyAPerson(String text) {
        try {
            TextLine line = new TextLine(text);
            return line.hasKnownPosition() && !line.opensLikeAHeading() && !Heading.isLabelled(text);
        } catch (RosterException unreadable) {
            return false;
        }
    }

    /** {@code baixos Eva Pau} may be one person or two, unless other lines show how this file separates names. */
    private static void requireSeparatedNames(List<Row> opening) {
        List<Heading> lists =
                opening.stream().map(row -> Heading.ofList(row.text())).toList();
        boolean oneLineEach = lists.stream().map(Heading::label).distinct().count() == lists.size();
        if (!oneLineEach
                || lists.stream()
                        .anyMatch(list -> BETWEEN_NAMES.matcher(list.rest()).find())) {
            return;
        }
        for (int i = 0; i < lists.size(); i++) {
            if (lists.get(i).isKnown() && Spelling.tidy(lists.get(i).rest()).contains(" ")) {
                throw new RosterException(ProblemCode.UNCLEAR_NAMES.at(
                        opening.get(i).line(), lists.get(i).rest()));
            }
        }
    }
}
