package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.rosterfile.rules.people.Mention;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.text.TextLine;
import cat.placa.castellers.rosterfile.rules.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text format: on each line a name, then positions. */
final class PersonLines implements RowReader {
    private static final Pattern HEADER =
            Pattern.compile("(?iu)\\h*(nom|nombre|name)( i| y| and)?\\W+(posici|position)\\p{L}*\\h*");

    private final boolean shapeIsGiven;
    private final int titleLine;
    private final RosterBuilder people;
    private final ProblemLog problems;

    PersonLines(Grid grid, boolean shapeIsGiven, RosterBuilder people, ProblemLog problems) {
        this.shapeIsGiven = shapeIsGiven;
        this.titleLine = titleLine(grid.opening());
        this.people = people;
        this.problems = problems;
    }

    @Override
    public Shape shape() {
        return Shape.PERSON_PER_ROW;
    }

    @Override
    public void add(Row row) {
        if (row.line() == titleLine) {
            problems.add(ProblemCode.TITLE_SKIPPED, row.line(), row.text().strip());
            return;
        }
        TextLine line = new TextLine(row.text());
        if (line.hadDate()) {
            problems.add(ProblemCode.NOT_A_NAME_OR_POSITION, row.line());
        }
        if (line.isEmpty()) {
            return;
        }
        if (line.hasKnownPosition() || line.isNameQuoted() || isPerson(row, line)) {
            addPerson(row.line(), line);
        } else {
            problems.add(ProblemCode.ROW_SKIPPED, row.line());
        }
    }

    /** A line with no known position after its name may be a heading, a header or a total. */
    private boolean isPerson(Row row, TextLine line) {
        if (Clutter.isTotal(row.text()) || HEADER.matcher(row.text()).matches()) {
            return false;
        }
        if (!line.opensLikeAHeading()) {
            return true;
        }
        Heading heading = Heading.ofList(row.text());
        if (heading.isKnown() && !heading.rest().isEmpty() && !shapeIsGiven) {
            throw ProblemCode.UNCLEAR_SHAPE.raise();
        }
        return !heading.standsAlone();
    }

    private void addPerson(int number, TextLine line) {
        List<Word> words = line.positions();
        if (line.isNameGuessed()) {
            problems.add(ProblemCode.LONG_NAME, number, line.name());
        }
        List<String> positions = new ArrayList<>(words.size());
        for (int i = 0; i < words.size(); i++) {
            positions.add(words.get(i).text());
            if (i > 0 && couldBeOne(words.get(i - 1), words.get(i))) {
                problems.add(ProblemCode.TWO_POSITIONS, number, positions.get(i - 1), positions.get(i));
            }
        }
        people.add(Mention.of(number, line.name()), positions);
    }

    private static boolean couldBeOne(Word first, Word second) {
        return second.separator() == ' '
                && !first.quoted()
                && !second.quoted()
                && KnownPositions.isNumbered(first.text(), second.text());
    }

    /** The number of the first line, if it has no known position and stands above a blank one. Otherwise 0. */
    private static int titleLine(List<Row> opening) {
        List<Row> rows = opening.stream()
                .dropWhile(row -> row.text().strip().startsWith("#"))
                .toList();
        boolean isTitle = rows.size() > 1
                && rows.get(1).line() > rows.get(0).line() + 1
                && !TextLine.hasKnownPosition(rows.get(0).text())
                && rows.stream().anyMatch(row -> TextLine.hasKnownPosition(row.text()));
        return isTitle ? rows.get(0).line() : 0;
    }
}
