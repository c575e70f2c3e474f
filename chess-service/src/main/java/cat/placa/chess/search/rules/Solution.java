package cat.placa.chess.search.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A short mate as problem books print it.
 *
 * @param tries the first moves that fail to just one defence
 */
public record Solution(Verdict verdict, List<Attack> keys, List<Try> tries) {
    /**
     * A move that mates as soon as can be done.
     *
     * @param length the moves to the mate, this one included
     * @param threats what would mate soonest if the defender could pass: nothing after a check or in zugzwang
     */
    public record Attack(int move, int length, List<Attack> threats, List<Defence> defences) {}

    /**
     * A legal reply, with every move that mates soonest after it.
     *
     * @param parries whether it stops every threat. The play after one that does not is the threat's, and is left out
     */
    public record Defence(int move, boolean parries, List<Attack> continuations) {
        boolean hasDual() {
            return parries && continuations.size() > 1;
        }
    }

    public record Try(int move, List<Integer> threats, int refutation) {}

    /** Several continuations after one defence. {@code after} is the play from the key to that defence. */
    public record Dual(List<Integer> after, List<Integer> continuations) {}

    public boolean isSound() {
        return keys.size() == 1;
    }

    public List<Dual> duals() {
        List<Dual> duals = new ArrayList<>();
        keys.forEach(key -> collectDuals(key, List.of(), duals));
        return duals;
    }

    private static void collectDuals(Attack attack, List<Integer> before, List<Dual> duals) {
        for (Defence defence : attack.defences()) {
            List<Integer> play = Stream.concat(before.stream(), Stream.of(attack.move(), defence.move()))
                    .toList();
            if (defence.hasDual()) {
                duals.add(new Dual(
                        play, defence.continuations().stream().map(Attack::move).toList()));
            }
            defence.continuations().forEach(next -> collectDuals(next, play, duals));
        }
    }
}
