package cat.placa.castellers.rosterfile.rules.people;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import java.util.List;

/** Warns of heights that seem to be measured to the top of the head, which is about 27 cm above an adult's shoulder. */
final class StatureCheck {
    /** Only someone over 2.05 m has higher shoulders. */
    private static final int HIGHEST_SHOULDER = 175;

    /** Most adults are taller than this, and few have higher shoulders: even the mans' median is about 156 cm. */
    private static final int HIGH_SHOULDER = 160;

    /** Fewer could all be tall by chance. */
    private static final int ENOUGH_HEIGHTS = 5;

    private StatureCheck() {}

    /** One warning for the file if most of its heights are too high, and otherwise one for each that is far too high. */
    static void warn(List<Mention> people, ProblemLog problems) {
        int measured = above(0, people).size();
        if (measured >= ENOUGH_HEIGHTS && 2 * above(HIGH_SHOULDER, people).size() > measured) {
            problems.add(ProblemCode.STATURES, null, HIGH_SHOULDER);
        } else {
            above(HIGHEST_SHOULDER, people)
                    .forEach(person -> problems.add(ProblemCode.STATURE, person.line(), person.name()));
        }
    }

    private static List<Mention> above(int centimetres, List<Mention> people) {
        return people.stream()
                .filter(person -> person.height() != null && person.height() > centimetres)
                .toList();
    }
}
