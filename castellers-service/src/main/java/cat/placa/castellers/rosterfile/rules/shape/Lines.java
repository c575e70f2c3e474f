package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.rosterfile.rules.text.Caption;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.NameCell;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What can be seen in the first lines of a text, for the {@link LineDetector}s to ask. Comments and captions are left out.
 *
 * @param cells the positions that were read on the way. Most files are little longer than these lines
 */
record Lines(List<Row> rows, List<Kind> kinds, PositionCell.Cache cells) {
    enum Kind {
        /** Positions alone. */
        HEADING,
        /** A position alone, after the {@code #} that is a heading in Markdown and a comment here. */
        COMMENTED_HEADING,
        /** A position and names. */
        LIST,
        /** A name and positions, some of them known. */
        PERSON,
        /** A name and words in small letters. */
        OWN_WORDS,
        /** A label and capitalised words, either of which may be the names. */
        PAIR,
        /** A name alone, or a position that is not known. */
        NAME
    }

    private static final Set<Kind> UNKNOWN = Set.of(Kind.OWN_WORDS, Kind.PAIR, Kind.NAME);

    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,;|/\\t\"]| (?:i|y|and|&) ");

    static Lines of(List<Row> opening) {
        List<Row> rows = new ArrayList<>();
        List<Kind> kinds = new ArrayList<>();
        PositionCell.Cache cells = new PositionCell.Cache(PositionCell::ofLine);
        for (Row row : opening) {
            Heading heading = Heading.of(row.text());
            if (!isAside(row.text(), heading)) {
                rows.add(row);
                kinds.add(kindOf(row.text(), heading, cells));
            }
        }
        return new Lines(rows, kinds, cells);
    }

    long count(Kind... wanted) {
        return kinds.stream().filter(List.of(wanted)::contains).count();
    }

    /** The lines with no known position. */
    long others() {
        return kinds.stream().filter(UNKNOWN::contains).count();
    }

    /** The first line below a heading that has no position of its own. */
    Optional<Row> firstUnderAHeading() {
        return IntStream.range(kinds.indexOf(Kind.HEADING) + 1, rows.size())
                .filter(i -> kinds.contains(Kind.HEADING) && UNKNOWN.contains(kinds.get(i)))
                .mapToObj(rows::get)
                .findFirst();
    }

    /** Whether a name stands right above the first line of positions, which does not stand out as a heading would. */
    boolean opensWithName() {
        int first = kinds.indexOf(Kind.HEADING);
        return first > 0
                && kinds.get(first - 1) == Kind.NAME
                && rows.get(first - 1).line() == rows.get(first).line() - 1
                && prominence(rows.get(first)) <= prominence(rows.get(first - 1));
    }

    /** Sections end with a name, and have each heading once. */
    boolean endsWithOrRepeatsPositions() {
        return kinds.get(kinds.size() - 1) == Kind.HEADING
                || linesOf(Kind.HEADING)
                                .map(row -> Heading.of(row.text()).label())
                                .distinct()
                                .count()
                        < count(Kind.HEADING);
    }

    /** Whether the positions are indented or bulleted, and the names are not. */
    boolean subordinatesPositions() {
        return linesOf(Kind.HEADING).allMatch(row -> isSubordinate(row.text()))
                && linesOf(Kind.NAME)
                        .noneMatch(row -> isSubordinate(row.text()) && Clutter.opensWithCapital(row.text()));
    }

    /** {@code baixos Eva Pau} may be one person or two, unless other lines show how this file separates names. */
    void requireSeparatedNames() {
        List<Heading> lists =
                rows.stream().map(row -> Heading.ofList(row.text())).toList();
        boolean oneLineEach = lists.stream().map(Heading::label).distinct().count() == lists.size();
        if (!oneLineEach
                || lists.stream()
                        .anyMatch(list -> BETWEEN_NAMES.matcher(list.rest()).find())) {
            return;
        }
        for (int i = 0; i < lists.size(); i++) {
            if (lists.get(i).isKnown()
                    && NameCell.of(lists.get(i).rest()).name().contains(" ")) {
                throw new RosterException(ProblemCode.UNCLEAR_NAMES.at(
                        rows.get(i).line(), lists.get(i).rest()));
            }
        }
    }

    static boolean isSubordinate(String line) {
        return Clutter.isSpace(line.charAt(0))
                || (!Character.isDigit(line.charAt(0))
                        && Clutter.withoutMarker(line).length() < line.length());
    }

    private Stream<Row> linesOf(Kind kind) {
        return IntStream.range(0, rows.size()).filter(i -> kinds.get(i) == kind).mapToObj(rows::get);
    }

    /** Capitals, a closing colon or a count, and emphasis each make a line stand out. */
    private static long prominence(Row row) {
        String line = Clutter.withoutMarker(row.text()).strip();
        return Stream.of("\\P{Ll}*", ".*(:|\\d\\))", "[*_=].*")
                .filter(line::matches)
                .count();
    }

    private static boolean isAside(String line, Heading heading) {
        return line.strip().startsWith("#")
                ? !heading.standsAlone()
                : heading.label().isEmpty() || Caption.is(line);
    }

    private static Kind kindOf(String line, Heading asWritten, PositionCell.Cache cells) {
        Heading heading = asWritten.asList(line);
        if (heading.isKnown() && !line.startsWith("\"")) {
            return line.strip().startsWith("#")
                    ? Kind.COMMENTED_HEADING
                    : heading.rest().isEmpty() ? Kind.HEADING : Kind.LIST;
        }
        if (!line.startsWith("\"")
                && PositionCell.isKnown(line)
                && (!Clutter.opensWithCapital(line) || heading.separator().equals(","))) {
            return Kind.HEADING;
        }
        if (TextLine.hasKnownPosition(line, same -> asWritten, cells::of)) {
            return Kind.PERSON;
        }
        TextLine words = TextLine.of(line);
        if (cells.of(words.rest()).positions().isEmpty()) {
            return Kind.NAME;
        }
        return Clutter.opensWithCapital(words.rest()) && !words.isNameQuoted() ? Kind.PAIR : Kind.OWN_WORDS;
    }
}
