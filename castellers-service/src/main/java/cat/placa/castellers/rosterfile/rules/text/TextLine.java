package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a text roster, cut where its name ends.
 *
 * @param name as it is written, with any quotes or remark
 * @param rest from the end of the name to the comment
 * @param isNameGuessed whether the name could have been meant to end sooner
 */
public record TextLine(String name, String rest, boolean isNameGuessed) {
    private static final Pattern ELIDED_PARTICLE = Pattern.compile("[dl]['’]\\p{Lu}");

    /** Many lines have a few capitalised words, and then words in small letters. */
    private static final Pattern FULL_NAME =
            Pattern.compile("\\p{Lu}\\p{Ll}++ (\\p{Lu}\\p{Ll}++(?: \\p{Lu}\\p{Ll}++){0,4})(?= \\p{Ll}[\\p{Ll} ]*+$)");

    /** A longer line cannot be one person, and its words would fill the memory. */
    private static final int MAX_LENGTH = 1 << 18;

    public static TextLine of(String written) {
        if (written.length() > MAX_LENGTH) {
            throw ProblemCode.LINE_TOO_LONG.raise(MAX_LENGTH);
        }
        int space = endOfLoneName(written);
        if (space > 0) {
            return new TextLine(written.substring(0, space), written.substring(space), false);
        }
        Matcher full = FULL_NAME.matcher(written);
        if (full.lookingAt() && Stream.of(full.group(1).split(" ")).noneMatch(TextLine::mayEndName)) {
            return new TextLine(full.group(), written.substring(full.end()), true);
        }
        String line = Clutter.withoutMarker(written);
        List<Word> words = Word.allIn(line).stream()
                .takeWhile(word -> word.is(Word.Kind.QUOTED) || line.charAt(word.start()) != '#')
                .dropWhile(word -> word.is(Word.Kind.SEPARATOR) || (word.is(Word.Kind.MARK) && !word.is(":")))
                .toList();
        if (words.isEmpty()) {
            return new TextLine("", "", false);
        }
        if (words.stream().anyMatch(word -> word.is(Word.Kind.UNCLOSED_QUOTE))) {
            throw ProblemCode.UNCLOSED_QUOTE.raise();
        }
        String said = line.substring(0, words.get(words.size() - 1).end());
        if (PersonalData.standsIn(said)) {
            throw ProblemCode.PERSONAL_DATA_IN_FILE.raise();
        }
        return cut(said, words);
    }

    public static boolean hasKnownPosition(String line) {
        return hasKnownPosition(line, Heading::of, PositionCell::ofLine);
    }

    /** For a caller that keeps the headings or the cells that it reads. */
    public static boolean hasKnownPosition(
            String line, Function<String, Heading> headings, Function<String, PositionCell> cells) {
        try {
            // "primeres mans" is one position, and not somebody called Primeres who does mans.
            return cells.apply(of(line).rest).anyKnown()
                    && !headings.apply(line).standsAlone();
        } catch (RosterException unreadable) {
            // A malformed line must not be skipped as a title. Reading it as a person will report the error.
            return true;
        }
    }

    public boolean isEmpty() {
        return name.isEmpty() && rest.isEmpty();
    }

    /** The name, which was written with any emoji on either side of it in {@code line}. */
    public NameCell nameIn(String line) {
        NameCell cell = NameCell.of(name);
        if (line.codePointCount(0, line.length()) == line.length() || isNameQuoted() || cell.isEmpty()) {
            return cell;
        }
        int end = Math.max(0, line.lastIndexOf(rest));
        while (end < line.length() && !Character.isLetterOrDigit(line.charAt(end))) {
            end++;
        }
        return cell.writtenAs(line.substring(0, end).strip());
    }

    /** Whether it is as the exercise writes it: one word, and then words in small letters with no punctuation. */
    public boolean isBare() {
        return endOfLoneName(name + rest) > 0;
    }

    public boolean isNameQuoted() {
        return name.startsWith("\"");
    }

    /** Most lines have a name of one word, and then words in small letters. Gives 0 for any other. */
    private static int endOfLoneName(String line) {
        int space = line.indexOf(' ');
        if (space < 1 || space + 1 == line.length() || !Character.isLetter(line.charAt(0))) {
            return 0;
        }
        for (int i = 1; i < line.length(); i++) {
            char symbol = line.charAt(i);
            if (i < space
                    ? !Character.isLetterOrDigit(symbol) && symbol != '-'
                    : symbol != ' ' && !Character.isLowerCase(symbol)) {
                return 0;
            }
        }
        return space;
    }

    private static boolean mayEndName(String word) {
        return KnownPositions.anyOpensWith(word) || !Vocabulary.listsOf(word).isEmpty();
    }

    private static TextLine cut(String line, List<Word> words) {
        int colon = (int) words.stream().takeWhile(word -> !word.is(":")).count();
        boolean isSettled = colon < words.size()
                && words.subList(0, colon).stream().skip(1).noneMatch(TextLine::isPositionInSmallLetters);
        List<Word> name = words.subList(0, isSettled ? colon : guessNameEnd(words));
        if (name.isEmpty()) {
            return new TextLine("", line.substring(words.get(0).start()), false);
        }
        int end = name.get(name.size() - 1).end();
        if (name.size() == 1 && name.get(0).is(Word.Kind.QUOTED)) {
            return new TextLine(
                    name.get(0).text().isEmpty() ? "" : Quoting.add(name.get(0).text()), line.substring(end), false);
        }
        boolean isGuessed = name.stream()
                .filter(word -> word.is(Word.Kind.PLAIN))
                .skip(1)
                .anyMatch(word -> !isSettled || KnownPositions.contains(word.bare()));
        String written = line.substring(name.get(0).start(), end).replaceAll(",(?=\\p{L})", ", ");
        return new TextLine(written, line.substring(end), isGuessed && written.contains(" "));
    }

    /** In {@code Anna baixos, no pot fer: vents} the colon does not end the name. */
    private static boolean isPositionInSmallLetters(Word word) {
        return word.is(Word.Kind.PLAIN)
                && Character.isLowerCase(word.text().charAt(0))
                && !isDos(word)
                && KnownPositions.contains(word.bare());
    }

    private static int guessNameEnd(List<Word> words) {
        int end = (int) words.stream()
                        .takeWhile(word -> word.is(Word.Kind.FIGURE))
                        .limit(words.size() - 1)
                        .count()
                + 1;
        for (int next = end; next < words.size() && !words.get(0).is(Word.Kind.QUOTED); next++) {
            if (continuesName(words, next)) {
                end = next + 1;
            } else if (!mayStandInName(words.get(next))) {
                break;
            }
        }
        return end;
    }

    private static boolean continuesName(List<Word> words, int index) {
        Word word = words.get(index);
        return switch (word.kind()) {
            case FIGURE -> true;
            case BRACKETED -> !PositionCell.of(word.text()).anyKnown();
            case PLAIN ->
                Term.endOfPosition(words, index) > index
                        ? isSurname(words, index)
                        : opensWithCapital(word) || isGlued(words, index);
            default -> false;
        };
    }

    /** A name may hold the {@code /} and {@code +} that separate positions. */
    private static boolean isGlued(List<Word> words, int index) {
        return index == 2
                && (words.get(1).is("/") || words.get(1).is("+"))
                && words.get(0).end() + 1 == words.get(2).start();
    }

    private static boolean mayStandInName(Word word) {
        return word.is(",")
                || word.is("/")
                || word.is("+")
                || (word.is(Word.Kind.PLAIN)
                        && Character.isLowerCase(word.text().charAt(0))
                        && Vocabulary.PARTICLE.has(word.text()));
    }

    /**
     * A known word is part of the name where the name goes on after it: "Dos" always, and any other where only the
     * positions have small letters, as in {@code Pere Soca Vila vents}. There, one that is a surname too may end it.
     */
    private static boolean isSurname(List<Word> words, int index) {
        int next = index + 1;
        if (next < words.size()
                && Clutter.isCapitalised(words.get(index).text())
                && Vocabulary.SURNAME.has(words.get(index).text())
                && isPositionInSmallLetters(words.get(next))) {
            return true;
        }
        while (next < words.size() && words.get(next).is(Word.Kind.PLAIN) && mayStandInName(words.get(next))) {
            next++;
        }
        return next < words.size()
                && words.get(next).is(Word.Kind.PLAIN)
                && opensWithCapital(words.get(next))
                && Term.endOfPosition(words, index) == index + 1
                && Term.endOfPosition(words, next) == next
                && (isDos(words.get(index))
                        || (opensWithCapital(words.get(index))
                                && words.stream().skip(next).limit(4).anyMatch(TextLine::isPositionInSmallLetters)));
    }

    private static boolean isDos(Word word) {
        return word.text().equalsIgnoreCase("dos");
    }

    private static boolean opensWithCapital(Word word) {
        return (Character.isUpperCase(word.text().codePointAt(0))
                        || ELIDED_PARTICLE.matcher(word.text()).lookingAt())
                && !word.text().matches("N[Oo]|MAI|N");
    }
}
