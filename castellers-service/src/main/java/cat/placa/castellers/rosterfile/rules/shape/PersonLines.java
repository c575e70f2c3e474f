package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.rosterfile.rules.people.Mention;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Caption;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Heading;
import cat.placa.castellers.rosterfile.rules.text.NameCell;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.text.TextLine;
import cat.placa.castellers.rosterfile.rules.text.Vocabulary;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text format: on each line a name, then positions. */
final class PersonLines implements RowReader {
    private static final int MAX_TITLE_LINES = 3;
    private static final Pattern OF = Pattern.compile("\\h*+(?:de |dels? |of |d['’])");

    /** After a wide gap or a separator, a name and a word in small letters. */
    private static final Pattern SECOND_PERSON = Pattern.compile(
            "\\p{Ll}(?:\\t|\\h\\h|\\h?[,;|])\\h*+(\\p{Lu}\\p{Ll}++(?: \\p{Lu}\\p{Ll}++){0,3}):?\\h++(\\p{Ll}++)");

    private final boolean shapeIsGiven;

    private final boolean knowsPositions;
    private final boolean isDoubleSpaced;

    /** The last line of what stands apart at the top, or 0. */
    private final int titleEnd;

    private final List<Row> opening;

    private final PositionCell.Cache cells;

    private final RosterBuilder people;

    private final ProblemLog problems;

    private final Signature signature = new Signature();
    private int previousLine = -1;

    private boolean isSigned;

    PersonLines(Grid grid, PositionCell.Cache cells, boolean shapeIsGiven, RosterBuilder people, ProblemLog problems) {
        this.cells = cells;
        this.shapeIsGiven = shapeIsGiven;
        this.opening = grid.opening().stream()
                .filter(row -> !row.text().strip().startsWith("#"))
                .toList();
        this.knowsPositions =
                opening.stream().anyMatch(row -> TextLine.hasKnownPosition(row.text(), Heading::of, cells::of));
        this.isDoubleSpaced = opening.size() > 2
                && IntStream.range(1, opening.size())
                        .allMatch(
                                i -> opening.get(i).line() > opening.get(i - 1).line() + 1);
        this.titleEnd = knowsPositions ? titleEnd(opening) : 0;
        this.people = people;
        this.problems = problems;
    }

    @Override
    public Shape shape() {
        return Shape.PERSON_PER_ROW;
    }

    @Override
    public void add(Row row) {
        boolean standsApart = row.line() > previousLine + 1 || row.line() <= titleEnd;
        previousLine = row.line();
        TextLine line = TextLine.of(unstruck(row));
        if (line.isEmpty()) {
            return;
        }
        PositionCell cell = cells.of(line.rest());
        NameCell name = line.nameIn(row.text());
        if (line.rest().isEmpty() && name.isEmpty() && name.problem() == null) {
            problems.add(ProblemCode.NOT_A_NAME_OR_POSITION, row.line());
        } else if (line.name().isEmpty()
                || line.isNameQuoted()
                || isPlainlyAPerson(row, line, cell, standsApart)
                || isPerson(row, line, cell, standsApart)) {
            name.reported(row.line(), problems);
            List<String> positions = cell.reported(row.line(), problems);
            if (line.isNameGuessed()) {
                problems.add(ProblemCode.LONG_NAME, row.line(), name.name());
            }
            people.add(Mention.of(row.line(), name), positions);
            if (line.rest().isEmpty() && !line.isNameQuoted()) {
                signature.mayInclude(row.line(), standsApart);
            } else {
                signature.ruleOut();
            }
        } else {
            problems.add(
                    row.line() <= titleEnd
                            ? ProblemCode.TITLE_SKIPPED.at(
                                    row.line(), row.text().strip())
                            : ProblemCode.ROW_SKIPPED.at(row.line()));
        }
    }

    @Override
    public void finish() {
        if (knowsPositions && !shapeIsGiven && !isDoubleSpaced) {
            signature.refuse();
        }
    }

    private String unstruck(Row row) {
        String text = row.text();
        if (!text.startsWith("~") || !Clutter.STRUCK_OUT.matcher(text.strip()).matches()) {
            return text;
        }
        problems.add(ProblemCode.STRUCK_OUT, row.line());
        return text.replace("~", "");
    }

    /** Most lines have positions and nothing else, after a word that opens no phrase. */
    private boolean isPlainlyAPerson(Row row, TextLine line, PositionCell cell, boolean standsApart) {
        return !standsApart
                && line.rest().startsWith(" ")
                && !PositionCell.mayOpenWith(line.name())
                && (cell.allKnown() || (!isSigned && line.isBare() && hasNoSmallWord(cell) && !Caption.is(row.text())));
    }

    private static boolean hasNoSmallWord(PositionCell cell) {
        return cell.problems().isEmpty()
                && cell.positions().stream()
                        .noneMatch(word ->
                                word.contains(" ") || Vocabulary.SMALL_WORD.has(word) || Vocabulary.PARTICLE.has(word));
    }

    /** Any other may be a heading, a title, a total or a note. Throws where it may be either. */
    private boolean isPerson(Row row, TextLine line, PositionCell cell, boolean standsApart) {
        String text = row.text();
        isSigned |= standsApart && row.line() > titleEnd && Caption.closes(text);
        if (Caption.is(text) || (isSigned && !cell.anyKnown())) {
            return false;
        }
        if (Vocabulary.wordsOf(text).stream()
                .allMatch(word -> Vocabulary.FIELD.has(word) || Clutter.isJoiningWord(word))) {
            return false;
        }
        // These are the keys of another format.
        refuseUnless(!Vocabulary.FIELD.has(line.name()), ProblemCode.UNCLEAR_SHAPE);
        Heading heading = Heading.ofList(text);
        if (heading.isKnown()) {
            if (heading.rest().isEmpty()) {
                return false;
            }
            refuseUnless(shapeIsGiven, ProblemCode.UNCLEAR_SHAPE);
        }
        if (!cell.positions().isEmpty() && cell.positions().stream().allMatch(PositionCell::isKnown)) {
            refuseUnless(
                    shapeIsGiven || row.line() > titleEnd || !cell.allKnown() || !Caption.isSentence(text, true),
                    ProblemCode.UNCLEAR_LINE);
            return true;
        }
        if (row.line() <= titleEnd
                && !cell.anyKnown()
                && (cell.positions().isEmpty() || opensAsTitle(line) || isSentence(text, line, true))) {
            return false;
        }
        refuseUnless(
                SECOND_PERSON.matcher(line.rest()).results().noneMatch(PersonLines::isSecondPerson),
                ProblemCode.UNCLEAR_SHAPE);
        refuseUnless(
                shapeIsGiven || !knowsPositions || !mayBeANote(row, line, cell, standsApart), ProblemCode.UNCLEAR_LINE);
        return true;
    }

    /** "Xiquets de la vila". */
    private static boolean opensAsTitle(TextLine line) {
        return OF.matcher(line.rest()).lookingAt();
    }

    /** In the exercise's own format any word may be a position, so an article alone makes no sentence. */
    private static boolean isSentence(String text, TextLine line, boolean standsApart) {
        return Caption.isSentence(text, standsApart && (!line.isBare() || Caption.hasSmallWord(text)));
    }

    private boolean mayBeANote(Row row, TextLine line, PositionCell cell, boolean standsApart) {
        if (row.line() <= titleEnd && !cell.anyKnown()) {
            // It is a person if the next lines stand apart too, or if someone else has the same position.
            return !isDoubleSpaced
                    && opening.stream()
                                    .filter(other -> other.text()
                                            .contains(cell.positions().get(0)))
                                    .count()
                            < 2;
        }
        boolean isPhrase = row.line() <= titleEnd
                && Vocabulary.wordsOf(row.text()).stream().limit(2).anyMatch(Vocabulary.PARTICLE::has);
        return isPhrase
                || (!cell.positions().isEmpty() && isSentence(row.text(), line, standsApart && !cell.anyKnown()));
    }

    private static boolean isSecondPerson(MatchResult found) {
        return !PositionCell.of(found.group(1)).allKnown() && KnownPositions.contains(found.group(2));
    }

    private static void refuseUnless(boolean isClear, ProblemCode doubt) {
        if (!isClear) {
            throw doubt.raise();
        }
    }

    /** A title is underlined, or stands above a blank line. It has several lines only if one of them opens as a title does. */
    private static int titleEnd(List<Row> rows) {
        if (rows.size() > 2 && rows.get(1).text().matches("\\h*+[-=_*~]{3,}+\\h*+")) {
            return rows.get(0).line();
        }
        int lines = 1;
        while (lines < rows.size()
                && rows.get(lines).line() == rows.get(lines - 1).line() + 1) {
            lines++;
        }
        boolean isTitle = lines < rows.size()
                && (lines == 1
                        || (lines <= MAX_TITLE_LINES
                                && rows.stream().limit(lines).anyMatch(row -> Caption.is(row.text()))));
        return isTitle ? rows.get(lines - 1).line() : 0;
    }
}
