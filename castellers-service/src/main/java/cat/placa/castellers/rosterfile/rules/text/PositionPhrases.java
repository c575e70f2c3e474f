package cat.placa.castellers.rosterfile.rules.text;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.rosterfile.rules.text.Term.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads positions a phrase at a time. A known word gives its position only when nothing beside it changes its meaning. */
final class PositionPhrases {
    private static final Pattern SMALL_NUMBER = Pattern.compile("\\d\\d?");

    private final List<String> positions = new ArrayList<>();

    private final Set<FileProblem> problems = new LinkedHashSet<>();

    private final boolean spacesSeparate;

    private boolean hasUnknown;

    private boolean anyKnown;

    /** In "no vents, laterals", nobody can tell where the negation ends. */
    private boolean followsNegation;

    private PositionPhrases(boolean spacesSeparate) {
        this.spacesSeparate = spacesSeparate;
    }

    static PositionCell read(String text, boolean isLine) {
        if (PersonalData.standsIn(text)) {
            return new PositionCell(List.of(), List.of(ProblemCode.PERSONAL_DATA_IN_FILE.at(null)), false, false);
        }
        List<Word> words = PositionWords.in(text);
        boolean isBareLine = isLine && words.stream().allMatch(word -> word.is(Word.Kind.PLAIN));
        PositionPhrases phrases =
                new PositionPhrases(isLine && words.stream().skip(1).noneMatch(word -> word.is(Word.Kind.SEPARATOR)));
        if (isBareLine || !Placeholder.is(text)) {
            phrases.readAll(Term.allIn(words.stream()
                    .flatMap(word -> PositionWords.pieces(word, isLine))
                    .toList()));
        }
        return new PositionCell(
                List.copyOf(phrases.positions),
                List.copyOf(phrases.problems),
                !phrases.positions.isEmpty() && !phrases.hasUnknown,
                phrases.anyKnown);
    }

    private void readAll(List<Term> terms) {
        List<Term> phrase = new ArrayList<>();
        for (Term term : terms) {
            anyKnown |= term.mentionsPosition();
            switch (term.kind()) {
                case SEPARATOR -> {
                    readPhrase(phrase);
                    phrase.clear();
                    followsNegation &= term.written().matches("[,/+]");
                }
                case FIGURE -> problems.add(ProblemCode.NOT_A_NAME_OR_POSITION.at(null));
                case REMARK -> readRemark(term.written(), phrase);
                default -> phrase.add(term);
            }
        }
        readPhrase(phrase);
    }

    /** Brackets hold more positions, or a remark, which may take back the position before it. */
    private void readRemark(String remark, List<Term> phrase) {
        PositionCell inner = PositionCell.of(remark);
        int last = phrase.size() - 1;
        if (last >= 0
                && Vocabulary.RING.has(remark)
                && Vocabulary.ORDINAL.has(phrase.get(last).text())) {
            phrase.set(last, new Term(Kind.KNOWN, phrase.get(last).text() + " " + remark));
        } else if (inner.positions().stream()
                .anyMatch(position -> PositionCell.isKnown(position) && !position.equalsIgnoreCase("baixa"))) {
            phrase.add(new Term(Kind.JOIN, ""));
            for (String position : inner.positions()) {
                phrase.add(new Term(PositionCell.isKnown(position) ? Kind.KNOWN : Kind.COMPOUND, position));
                phrase.add(new Term(Kind.JOIN, ""));
            }
            problems.addAll(inner.problems());
            anyKnown = true;
        } else if (!inner.anyKnown() && last >= 0 && phrase.get(last).is(Kind.KNOWN) && castsDoubt(remark)) {
            phrase.set(last, new Term(Kind.DOUBTED, phrase.get(last).written()));
        } else if (!remark.isEmpty()) {
            problems.add(ProblemCode.REMARK_AMONG_POSITIONS.at(null));
        }
    }

    private static boolean castsDoubt(String remark) {
        return remark.contains("?") || Term.allIn(Word.allIn(remark)).stream().anyMatch(term -> term.is(Kind.NEGATION));
    }

    /** A negation rules out the positions after it, or else the one before it. */
    private void readPhrase(List<Term> phrase) {
        int negation =
                (int) phrase.stream().takeWhile(term -> !term.is(Kind.NEGATION)).count();
        List<Term> before = phrase.subList(0, negation);
        List<Term> after = phrase.subList(negation, phrase.size());
        long earlier = before.stream().filter(Term::mentionsPosition).count();
        boolean looksAhead = after.stream().anyMatch(Term::mentionsPosition);
        if (after.isEmpty() ? followsNegation && earlier > 0 : looksAhead ? hasUnclearEnd(after) : earlier > 1) {
            hasUnknown = true;
            problems.add(ProblemCode.UNCLEAR_NEGATION.at(null));
        } else if (after.isEmpty()) {
            give(phrase);
        } else if (looksAhead || (spacesSeparate && earlier == 0)) {
            give(before.stream().filter(term -> !leadsUpToSomething(term)).toList());
            leaveOut(after);
        } else if (!Placeholder.is(textOf(phrase))) {
            leaveOut(phrase);
        }
        followsNegation |= looksAhead;
    }

    /** "no vents baixos" and "no vents però baixos" may rule out one position or both. */
    private static boolean hasUnclearEnd(List<Term> negated) {
        return negated.stream().anyMatch(term -> term.is(Kind.CONTRAST))
                || IntStream.range(1, negated.size())
                        .anyMatch(i -> negated.get(i - 1).mentionsPosition()
                                && negated.get(i).mentionsPosition()
                                && !Term.mayBeOne(
                                        negated.get(i - 1).text(),
                                        negated.get(i).text()));
    }

    private static boolean leadsUpToSomething(Term term) {
        return term.is(Kind.UNKNOWN)
                && (Vocabulary.SMALL_WORD.has(term.text())
                        || Vocabulary.PARTICLE.has(term.text())
                        || Vocabulary.HARMLESS.has(term.text()));
    }

    /** A joining word separates known positions, and is part of a phrase of the colla's own. */
    private void give(List<Term> phrase) {
        boolean joinsSeparate =
                spacesSeparate || phrase.stream().anyMatch(term -> term.mentionsPosition() || term.is(Kind.QUOTED));
        int start = 0;
        for (int i = 0; i <= phrase.size(); i++) {
            boolean joins = i < phrase.size()
                    && (phrase.get(i).is(Kind.JOIN) || phrase.get(i).is(Kind.CONTRAST));
            if (i == phrase.size() || (joins && (joinsSeparate || i == start || i == phrase.size() - 1))) {
                giveRun(phrase.subList(start, i));
                start = i + 1;
            }
        }
    }

    /** In a cell, spaces separate positions only where every word is accounted for. */
    private void giveRun(List<Term> run) {
        List<Term> meant =
                spacesSeparate || run.stream().noneMatch(Term::mentionsPosition) ? run : withoutHarmlessWords(run);
        if (!spacesSeparate && meant.size() == 2 && areNumbered(meant.get(0), meant.get(1))) {
            positions.add(textOf(meant));
        } else if (spacesSeparate
                || meant.stream()
                        .allMatch(term -> term.is(Kind.KNOWN) || term.is(Kind.DOUBTED) || term.is(Kind.QUOTED))) {
            for (int i = 0; i < meant.size(); i++) {
                giveTerm(meant.get(i));
                if (i > 0 && areNumbered(meant.get(i - 1), meant.get(i))) {
                    problems.add(ProblemCode.TWO_POSITIONS.at(
                            null, meant.get(i - 1).text(), meant.get(i).text()));
                }
            }
        } else if (run.stream().anyMatch(term -> term.is(Kind.DOUBTED)) || isRemark(run)) {
            leaveOut(run);
        } else if (!Placeholder.is(textOf(run))) {
            giveOwn(Clutter.bare(Clutter.withoutMarker(textOf(run))));
        }
    }

    /** "només dimarts", and not "cap de colla". */
    private static boolean isRemark(List<Term> run) {
        return run.size() > 1
                && run.stream().anyMatch(term -> term.text().length() > 2 && Vocabulary.SMALL_WORD.has(term.text()));
    }

    /** "pot fer de vent", or "1. baixos". */
    private static List<Term> withoutHarmlessWords(List<Term> run) {
        return IntStream.range(0, run.size())
                .filter(i -> !(run.get(i).is(Kind.UNKNOWN)
                        && (Vocabulary.HARMLESS.has(run.get(i).text())
                                || run.get(i).written().matches("\\d+[.)]")
                                || (i > 0
                                        && run.get(i).written().equals("de")
                                        && Vocabulary.HARMLESS.has(
                                                run.get(i - 1).text())))))
                .mapToObj(run::get)
                .toList();
    }

    private static boolean areNumbered(Term first, Term second) {
        return first.is(Kind.KNOWN) && second.is(Kind.KNOWN) && Term.mayBeOne(first.text(), second.text());
    }

    private void giveTerm(Term term) {
        switch (term.kind()) {
            case KNOWN -> positions.add(term.text());
            case DOUBTED -> leaveOut(List.of(term));
            case QUOTED -> {
                positions.add(term.text());
                hasUnknown |= !KnownPositions.contains(term.text());
                anyKnown |= KnownPositions.contains(term.text());
                if (PersonalData.isIn(term.text())) {
                    problems.add(ProblemCode.PERSONAL_DATA_IN_FILE.at(null));
                }
            }
            default -> giveOwn(term.text());
        }
    }

    private void giveOwn(String position) {
        if (NameCell.isGarbled(position)) {
            problems.add(ProblemCode.GARBLED_WORD.at(null, position));
        } else if (Vocabulary.DITTO.has(position)) {
            hasUnknown = true;
            problems.add(ProblemCode.DITTO.at(null, position));
        } else if (position.codePoints().anyMatch(Character::isLetter)
                || (spacesSeparate && SMALL_NUMBER.matcher(position).matches())) {
            positions.add(position);
            hasUnknown = true;
        } else {
            problems.add(ProblemCode.NOT_A_NAME_OR_POSITION.at(null));
        }
    }

    /** A remark can say anything about anyone, so only its known positions are quoted. */
    private void leaveOut(List<Term> terms) {
        hasUnknown = true;
        String known = terms.stream()
                .filter(term -> term.is(Kind.KNOWN) || term.is(Kind.DOUBTED))
                .map(Term::text)
                .collect(Collectors.joining(", "));
        problems.add(
                known.isEmpty()
                        ? ProblemCode.REMARK_AMONG_POSITIONS.at(null)
                        : ProblemCode.POSITION_NOT_GIVEN.at(null, known));
    }

    private static String textOf(List<Term> terms) {
        return Clutter.bare(terms.stream().map(Term::written).collect(Collectors.joining(" ")));
    }
}
