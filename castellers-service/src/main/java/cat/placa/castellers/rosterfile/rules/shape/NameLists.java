package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.text.Cells;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names that stand under or beside a position. {@code Puig, Anna} is one person and {@code Eva, Pau} two, so
 * the first entries are held back until they show what a comma means in this file.
 */
public final class NameLists {
    private static final int ENTRIES_HELD = 200;
    private static final int MAX_NAME_LENGTH = 1000;
    private static final Pattern JOINED = Pattern.compile("(?:^| )(?:i|y|and|&) ");
    private static final Pattern PERSONAL_DATA = Pattern.compile("(?<!\\S)\\+?(?:\\d[ .-]?){8}|\\w@[\\w-]+\\.");
    private static final Pattern SMALL_WORD = Pattern.compile("[ (](\\p{Ll}++(?: mans)?)");

    private static final Pattern PYTHON_LIST = Pattern.compile("^\\[?'?|'?]?$");

    private enum Comma {
        BETWEEN_PEOPLE,
        AFTER_SURNAME,
        UNCLEAR
    }

    /** A cell or a line, with one name or several. */
    private record Entry(int line, List<String> positions, String text) {
        long commas() {
            return Quoting.surrounds(text)
                    ? 0
                    : text.chars().filter(symbol -> symbol == ',').count();
        }
    }

    private final RosterBuilder people;
    private final ProblemLog problems;
    private final boolean shapeIsGiven;
    private final List<Entry> held = new ArrayList<>();
    private @Nullable Comma comma;

    public NameLists(RosterBuilder people, ProblemLog problems, boolean shapeIsGiven) {
        this.people = people;
        this.problems = problems;
        this.shapeIsGiven = shapeIsGiven;
    }

    public void add(int line, List<String> positions, String text) {
        if (!text.isBlank()) {
            held.add(new Entry(line, positions, text.strip()));
        }
        if (comma != null || held.size() == ENTRIES_HELD) {
            flush();
        }
    }

    public void flush() {
        comma = comma == null ? meaningOfComma() : comma;
        List<Entry> entries = List.copyOf(held);
        held.clear();
        entries.forEach(entry -> people.onLine(entry.line(), () -> split(entry)));
    }

    private Comma meaningOfComma() {
        if (held.stream().anyMatch(entry -> entry.commas() > 0 && entry.text().contains(";"))) {
            return Comma.AFTER_SURNAME;
        }
        boolean oneEntryEach = held.stream().map(Entry::positions).distinct().count() == held.size();
        if (oneEntryEach
                || held.stream()
                        .anyMatch(entry -> entry.commas() > 1 && entry.text().indexOf('\n') < 0)) {
            return Comma.BETWEEN_PEOPLE;
        }
        return shapeIsGiven || held.stream().allMatch(entry -> entry.commas() > 0)
                ? Comma.AFTER_SURNAME
                : Comma.UNCLEAR;
    }

    private void split(Entry entry) {
        String text = entry.text();
        if (text.chars().anyMatch(symbol -> symbol == '/' || symbol == ':' || Character.isDigit(symbol))) {
            text = Clutter.ERROR_VALUE
                    .matcher(Clutter.DATE.matcher(text).replaceAll(""))
                    .replaceAll("");
            if (text.length() < entry.text().length()) {
                problems.add(ProblemCode.NOT_A_NAME_OR_POSITION, entry.line());
            }
        }
        String separators = comma == Comma.BETWEEN_PEOPLE ? ",;|/\t\n\r" : ";|/\t\n\r";
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i <= text.length() && !people.isOverALimit(); i++) {
            if (i == text.length() || (!quoted && separators.indexOf(text.charAt(i)) >= 0)) {
                addItem(entry, text.substring(start, i));
                start = i + 1;
            } else if (text.charAt(i) == '"') {
                quoted = !quoted;
            }
        }
        if (quoted) {
            throw ProblemCode.UNCLOSED_QUOTE.raise();
        }
    }

    private void addItem(Entry entry, String written) {
        String item = Clutter.withoutMarker(written.length() > MAX_NAME_LENGTH ? written : Spelling.tidy(written));
        if (Quoting.surrounds(item) || item.length() > MAX_NAME_LENGTH) {
            people.addListed(entry.line(), Cells.name(item), entry.positions());
            return;
        }
        boolean isPython = item.startsWith("[") || item.startsWith("'") || item.endsWith("]");
        String name = Clutter.trimName(isPython ? PYTHON_LIST.matcher(item).replaceAll("") : item);
        Matcher joiner = JOINED.matcher(name);
        if (name.contains(",")) {
            if (comma == Comma.UNCLEAR) {
                throw ProblemCode.UNCLEAR_NAMES.raise(name);
            }
            addName(entry, name);
        } else if (!joiner.find()) {
            addName(entry, name);
        } else if (name.lastIndexOf(' ', joiner.start() - 1) > 0 && name.indexOf(' ', joiner.end()) < 0) {
            // "Anna Puig i Soler" has the form of one person with two surnames.
            problems.add(ProblemCode.LONG_NAME, entry.line(), name);
            addName(entry, name);
        } else {
            addItem(entry, name.substring(0, joiner.start()));
            addItem(entry, name.substring(joiner.end()));
        }
    }

    /** A tick, or a name followed by a position, shows that these are not lists of names. */
    private static boolean belongsToAnotherShape(String name) {
        return (Cells.isTicked(name) && name.chars().anyMatch(Character::isLetter))
                || SMALL_WORD.matcher(name).results().anyMatch(word -> KnownPositions.contains(word.group(1)));
    }

    private void addName(Entry entry, String name) {
        if (PERSONAL_DATA.matcher(name).find()) {
            throw ProblemCode.PERSONAL_DATA.raise();
        }
        if (!shapeIsGiven && belongsToAnotherShape(name)) {
            throw ProblemCode.UNCLEAR_SHAPE.raise();
        }
        if (name.codePoints().anyMatch(Character::isLetter) && !Clutter.isTotal(name) && !Clutter.isJoiningWord(name)) {
            people.addListed(entry.line(), name, entry.positions());
        } else if (!Clutter.bare(name).isEmpty()) {
            problems.add(ProblemCode.NOT_A_NAME_OR_POSITION, entry.line());
        }
    }
}
