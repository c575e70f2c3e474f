package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One line of a text roster: where the name ends, and which words make one position. */
public final class TextLine {
    private static final Set<String> PARTICLES =
            Set.of("de", "del", "dels", "els", "la", "les", "las", "los", "el", "i", "y", "d'", "d’");
    private static final Pattern ELIDED_PARTICLE = Pattern.compile("[dl]['’]\\p{Lu}");
    private static final Set<String> PHRASE_OPENINGS = KnownPositions.phraseOpenings();
    private static final int MAX_PHONE_NUMBER_WORDS = 5;

    /** A longer line cannot be one person, and its words would fill the memory. */
    private static final int MAX_LENGTH = 1 << 18;

    private final List<Word> words;
    private final boolean hadDate;
    private final int colon;
    private final int nameEnd;

    public TextLine(String line) {
        if (line.length() > MAX_LENGTH) {
            throw ProblemCode.LINE_TOO_LONG.raise(MAX_LENGTH);
        }
        this.words = Word.allIn(Clutter.withoutMarker(line));
        this.hadDate = words.removeIf(Word::isDate);
        this.colon = firstAfterColon(words);
        this.nameEnd = colon >= 0 ? colon : guessNameEnd();
    }

    public static boolean hasKnownPosition(String line) {
        try {
            return new TextLine(line).hasKnownPosition();
        } catch (RosterException unreadable) {
            // A malformed line must not be skipped as a title. Reading it as a person will report the error.
            return true;
        }
    }

    public static boolean isParticle(String word) {
        return PARTICLES.contains(word);
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    /** Whether a date was left out. */
    public boolean hadDate() {
        return hadDate;
    }

    public String name() {
        return isNameQuoted() ? join(0, nameEnd) : Clutter.trimName(join(0, nameEnd));
    }

    public boolean isNameQuoted() {
        return words.get(0).quoted();
    }

    /** Whether the name could have been meant to end sooner. */
    public boolean isNameGuessed() {
        return nameEnd > 1 && (colon < 0 || IntStream.range(1, nameEnd).anyMatch(this::opensKnownPosition));
    }

    public boolean opensLikeAHeading() {
        return !isNameQuoted()
                && (opensKnownPosition(0) || isParticle(words.get(0).text().toLowerCase(Locale.ROOT)));
    }

    public boolean hasKnownPosition() {
        // "primeres mans" is one position, and not somebody called Primeres who does mans.
        boolean opensWithPhrase = !words.isEmpty() && endOfPosition(0) > 1;
        for (int i = opensWithPhrase ? Math.max(nameEnd, endOfPosition(0)) : nameEnd; i < words.size(); i++) {
            if (opensKnownPosition(i)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the positions. A known phrase such as "primeres mans" becomes one word. So does a phone number written
     * with spaces, so that it can be recognised and refused later.
     */
    public List<Word> positions() {
        List<Word> positions = new ArrayList<>();
        boolean followsJoin = false;
        int next = nameEnd;
        while (next < words.size()) {
            Word word = words.get(next).bare();
            int end = Math.max(endOfPosition(next), endOfPhoneNumber(next));
            boolean joins = !word.quoted() && (word.isEndMarker() || Clutter.isJoiningWord(word.text()));
            if (!joins) {
                positions.add(
                        end == next + 1 && !followsJoin
                                ? word
                                : new Word(phrase(next, end), word.quoted(), followsJoin ? ',' : word.separator()));
            }
            followsJoin = joins;
            next = end;
        }
        return positions;
    }

    private static int firstAfterColon(List<Word> words) {
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).separator() == ':') {
                return i;
            }
        }
        return -1;
    }

    private int guessNameEnd() {
        int end = 1;
        for (int next = 1;
                next < words.size() && !words.get(0).quoted() && words.get(next).separator() != ';';
                next++) {
            if (continuesName(next)) {
                end = next + 1;
            } else if (words.get(next).quoted()
                    || !PARTICLES.contains(words.get(next).text())) {
                break;
            }
        }
        return end;
    }

    private boolean continuesName(int index) {
        Word word = words.get(index);
        return !word.quoted()
                && !word.isEndMarker()
                && (Character.isUpperCase(word.text().codePointAt(0))
                        || ELIDED_PARTICLE.matcher(word.text()).lookingAt())
                && !opensKnownPosition(index)
                && !Spelling.isPersonalData(word.text());
    }

    private boolean opensKnownPosition(int index) {
        return KnownPositions.contains(phrase(index, endOfPosition(index)));
    }

    private int endOfPosition(int start) {
        if (words.get(start).quoted()
                || !PHRASE_OPENINGS.contains(words.get(start).bare().text().toLowerCase(Locale.ROOT))) {
            return start + 1;
        }
        for (int end = start + 2; end <= Math.min(words.size(), start + KnownPositions.MAX_WORDS); end++) {
            Word last = words.get(end - 1);
            if (last.quoted() || last.separator() != ' ') {
                break;
            }
            if (KnownPositions.contains(phrase(start, end)) && !KnownPositions.isNumbered(phrase(start, end))) {
                return end;
            }
        }
        return start + 1;
    }

    private int endOfPhoneNumber(int start) {
        for (int end = start + 1;
                end <= Math.min(words.size(), start + MAX_PHONE_NUMBER_WORDS)
                        && words.get(end - 1).isNumber();
                end++) {
            if (Spelling.isPersonalData(join(start, end))) {
                return end;
            }
        }
        return start + 1;
    }

    private String phrase(int start, int end) {
        return end == start + 1 ? words.get(start).bare().text() : Clutter.bare(join(start, end));
    }

    /** The words as they were written, so that {@code Puig, Anna} keeps its comma. */
    private String join(int start, int end) {
        if (end == start + 1) {
            return words.get(start).text();
        }
        StringBuilder joined = new StringBuilder();
        for (int i = start; i < end; i++) {
            Word word = words.get(i);
            if (i > start) {
                joined.append(word.separator() == ' ' ? " " : word.separator() + " ");
            }
            joined.append(word.quoted() ? '"' + word.text() + '"' : word.text());
        }
        return joined.toString();
    }
}
