package cat.placa.castellers.rosterfile.rules.text;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.rules.DataFile;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lists of words in {@code roster-words.txt}, which says what each is for. */
public enum Vocabulary {
    TICK,
    CHECK,
    CROSS,
    NO_TICK,
    PLACEHOLDER,
    DITTO,
    NEGATION,
    LEAVE,
    ORDINAL,
    RING,
    NUMBERED,
    NUMBERED_ALONE,
    HARMLESS,
    PARTICLE,
    SURNAME,
    SMALL_WORD,
    LABEL,
    TOTAL,
    TITLE,
    CLOSING,
    FIELD;

    private static final int LONGEST_ENTRY = 24;

    private static final int MOST_WORDS = 3;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\d]+");

    private static final Pattern NUMBER = Pattern.compile("^\\d+");

    private static final Map<String, Set<Vocabulary>> LISTS = load();
    private static final Set<String> FIRST_WORDS =
            LISTS.keySet().stream().map(entry -> entry.split("[ :]", 2)[0]).collect(Collectors.toSet());

    public boolean has(String word) {
        return listsOf(word).contains(this);
    }

    /** The lists that have an entry with which the text starts. */
    static Set<Vocabulary> listsOpening(String text) {
        Set<Vocabulary> lists = EnumSet.noneOf(Vocabulary.class);
        int space = text.indexOf(' ');
        Matcher first = WORD.matcher(Spelling.fold(space < 0 ? text : text.substring(0, space)));
        if (first.lookingAt() && Character.isLetter(first.group().charAt(0)) && !FIRST_WORDS.contains(first.group())) {
            return lists;
        }
        String folded = Spelling.fold(text);
        String start = "";
        Matcher word = WORD.matcher(folded);
        for (int words = 0; words < MOST_WORDS && word.find(); words++) {
            start += (words == 0 ? "" : " ") + (Cells.isNumber(word.group()) ? "#" : word.group());
            lists.addAll(LISTS.getOrDefault(start, Set.of()));
            if (folded.startsWith(":", word.end())) {
                lists.addAll(LISTS.getOrDefault(start + ":", Set.of()));
            }
        }
        return lists;
    }

    static Set<Vocabulary> listsOf(String word) {
        if (word.isEmpty()
                || word.length() > LONGEST_ENTRY
                || (Character.isLetter(word.charAt(0)) && Character.isDigit(word.charAt(word.length() - 1)))) {
            return Set.of();
        }
        String folded = Spelling.fold(word);
        Set<Vocabulary> lists = LISTS.get(folded);
        return lists != null || !Character.isDigit(word.charAt(0))
                ? requireNonNullElse(lists, Set.of())
                : LISTS.getOrDefault(NUMBER.matcher(folded).replaceFirst("#"), Set.of());
    }

    /** Without the punctuation between them. */
    public static List<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    private static Map<String, Set<Vocabulary>> load() {
        Map<String, Set<Vocabulary>> lists = new HashMap<>();
        for (String line : DataFile.lines("roster-words.txt")) {
            String[] parts = line.split(": ", 2);
            Vocabulary list = valueOf(parts[0].toUpperCase(Locale.ROOT).replace('-', '_'));
            for (String entry : parts[1].split(", ", -1)) {
                lists.computeIfAbsent(Spelling.fold(entry), unseen -> new HashSet<>())
                        .add(list);
            }
        }
        return lists;
    }
}
