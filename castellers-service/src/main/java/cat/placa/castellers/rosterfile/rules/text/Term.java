package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.KnownPositions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Words among the positions that belong together, as in "primeres mans", "segon cordó" or "cap de pinya".
 *
 * @param written with the punctuation around it
 */
record Term(Kind kind, String written) {
    enum Kind {
        KNOWN,
        /** A known position that is struck out, queried, or used in another sense. */
        DOUBTED,
        QUOTED,
        /** A phrase in which a known position means something else. */
        COMPOUND,
        UNKNOWN,
        NEGATION,
        JOIN,
        /** "but" or "yes", after which a negation may no longer hold. */
        CONTRAST,
        SEPARATOR,
        REMARK,
        FIGURE
    }

    private static final Set<String> CONTRASTS = Set.of("però", "pero", "but", "sinó", "sino", "sí", "yes");

    private static final int LONGEST_PHRASE = 200;

    private static final Set<String> FLOORS = Set.of("segons", "terços", "quarts", "quints");

    private static final Set<Vocabulary> RING_WORDS = Set.of(Vocabulary.ORDINAL, Vocabulary.RING);
    private static final Set<String> ARTICLES = Set.of("la", "les", "the");
    private static final Set<String> LINKS = Set.of("de", "del", "dels", "of");

    static List<Term> allIn(List<Word> words) {
        List<Term> terms = new ArrayList<>();
        for (int start = 0; start < words.size(); ) {
            int end = endOfPosition(words, start);
            String next = end < words.size() ? words.get(end).bare() : "";
            if (end == start + 1 && words.get(start).bare().equalsIgnoreCase("baixa") && Vocabulary.LEAVE.has(next)) {
                terms.add(new Term(Kind.DOUBTED, words.get(start).text()));
                end++;
            } else if (end > start) {
                addPosition(terms, written(words, start, end), next);
            } else {
                add(terms, of(words.get(start)));
            }
            start = Math.max(end, start + 1);
        }
        return terms;
    }

    /** Where the known position ends that starts at this word, or {@code start} if there is none. */
    static int endOfPosition(List<Word> words, int start) {
        String first = words.get(start).bare();
        boolean mayOpenRing = !Collections.disjoint(Vocabulary.listsOf(first), RING_WORDS);
        int mostWords = Math.max(KnownPositions.mostWordsFrom(first), mayOpenRing ? 2 : 0);
        int end = start;
        while (end < Math.min(words.size(), start + mostWords) && words.get(end).is(Word.Kind.PLAIN)) {
            end++;
        }
        while (end > start && !isPosition(words, start, end)) {
            end--;
        }
        return end;
    }

    /** Some colles number the lines of the pinya, so "segons laterals" can be one position or two. */
    static boolean mayBeOne(String first, String second) {
        return FLOORS.contains(KnownPositions.usualName(first).orElse(""))
                && (Vocabulary.NUMBERED.has(second) || (Vocabulary.NUMBERED_ALONE.has(second) && !first.endsWith("s")));
    }

    String text() {
        return kind == Kind.QUOTED ? written : Clutter.bare(written);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it has a known position, in whatever sense. */
    boolean mentionsPosition() {
        return kind == Kind.KNOWN || kind == Kind.DOUBTED || kind == Kind.COMPOUND;
    }

    private static boolean isPosition(List<Word> words, int start, int end) {
        String first = words.get(start).bare();
        if (end != start + 2) {
            return KnownPositions.contains(Clutter.bare(written(words, start, end)));
        }
        String second = words.get(start + 1).bare();
        boolean isRing = (Vocabulary.ORDINAL.has(first) && Vocabulary.RING.has(second))
                || (Vocabulary.RING.has(first)
                        && Vocabulary.ORDINAL.has(second)
                        && !second.endsWith("s")
                        && !(end < words.size()
                                && Vocabulary.RING.has(words.get(end).bare())));
        return isRing || (KnownPositions.contains(first + " " + second) && !second.equalsIgnoreCase("laterals"));
    }

    private static void addPosition(List<Term> terms, String written, String next) {
        boolean isDoubted = written.startsWith("~") || written.endsWith("?") || next.equals("?");
        int last = terms.size() - 1;
        if (last > 0
                && isRing(written)
                && isLoneOrdinal(terms.get(last - 1))
                && terms.get(last).written.matches("[ioy/-]|and|or")) {
            // In "segon o tercer cordó", both ordinals count rings.
            terms.set(last - 1, new Term(Kind.DOUBTED, terms.get(last - 1).written));
        }
        add(terms, new Term(isDoubted ? Kind.DOUBTED : Kind.KNOWN, written));
    }

    private static boolean isRing(String written) {
        return written.contains(" ") && Vocabulary.RING.has(Clutter.bare(written.substring(written.indexOf(' '))));
    }

    private static boolean isLoneOrdinal(Term term) {
        return Vocabulary.ORDINAL.has(term.written) && !term.written.endsWith("s");
    }

    /** "de" makes one phrase of the words on either side of it. */
    private static void add(List<Term> terms, Term term) {
        int last = terms.size() - 1;
        int link = last > 0 && ARTICLES.contains(terms.get(last).written) ? last - 1 : last;
        if (link > 0
                && LINKS.contains(terms.get(link).written)
                && terms.get(link).is(Kind.UNKNOWN)
                && areLinked(terms.get(link - 1), term)) {
            List<Term> phrase = terms.subList(link - 1, terms.size());
            String written =
                    phrase.stream().map(Term::written).collect(Collectors.joining(" ", "", " " + term.written));
            phrase.clear();
            terms.add(new Term(Kind.COMPOUND, written));
        } else {
            terms.add(term);
        }
    }

    private static boolean areLinked(Term left, Term right) {
        return left.written.length() < LONGEST_PHRASE
                && (left.mentionsPosition()
                        || (left.is(Kind.UNKNOWN) && !Vocabulary.HARMLESS.has(left.text()) && right.mentionsPosition()))
                && (right.mentionsPosition() || right.is(Kind.UNKNOWN));
    }

    private static Term of(Word word) {
        return new Term(
                switch (word.kind()) {
                    case QUOTED -> Kind.QUOTED;
                    case BRACKETED -> Kind.REMARK;
                    case FIGURE -> Kind.FIGURE;
                    case SEPARATOR -> Kind.SEPARATOR;
                    case MARK, UNCLOSED_QUOTE ->
                        Vocabulary.CROSS.has(word.text())
                                ? Kind.NEGATION
                                : Vocabulary.CHECK.has(word.text()) ? Kind.CONTRAST : Kind.JOIN;
                    case PLAIN -> kindOf(word.bare());
                },
                word.text());
    }

    private static Kind kindOf(String word) {
        if (Vocabulary.NEGATION.has(word)) {
            return Kind.NEGATION;
        }
        if (CONTRASTS.contains(word.toLowerCase(Locale.ROOT))) {
            return Kind.CONTRAST;
        }
        return Clutter.isJoiningWord(word) ? Kind.JOIN : Kind.UNKNOWN;
    }

    private static String written(List<Word> words, int start, int end) {
        return end == start + 1
                ? words.get(start).text()
                : words.subList(start, end).stream().map(Word::text).collect(Collectors.joining(" "));
    }
}
