package cat.placa.castellers.planning.rules;

import static cat.placa.castellers.planning.rules.Suitability.UNMEASURED;

import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The heights from which one floor of the trunk can be filled, in millimetres.
 *
 * @param groups the floor's {@link PlaceGroups}
 * @param need how many of its places are open
 * @param fixed the heights of those who already stand on it
 * @param hasUnmeasured whether it cannot be filled without someone whose height is unknown
 */
record FloorCandidates(
        List<Integer> groups,
        int need,
        IntSummaryStatistics fixed,
        List<Integer> sortedHeights,
        boolean hasUnmeasured) {
    /** A range of heights, and how many of the floor's candidates are within it. */
    record Window(FloorCandidates floor, int lowest, int highest, int people) {
        boolean admits(int height) {
            return height == UNMEASURED || (height >= lowest && height <= highest);
        }
    }

    /** The windows that could fill all but {@code missing} of the places, those with the most people first. */
    List<Window> windows(int spread, int missing) {
        IntStream fixedLowest = fixed.getCount() == 0 ? IntStream.empty() : IntStream.of(fixed.getMin());
        return IntStream.concat(sortedHeights.stream().mapToInt(Integer::intValue), fixedLowest)
                .distinct()
                .filter(lowest -> lowest <= fixed.getMin() && lowest + spread >= fixed.getMax())
                .mapToObj(lowest ->
                        new Window(this, lowest, lowest + spread, countBelow(lowest + spread + 1) - countBelow(lowest)))
                .filter(window -> hasUnmeasured || window.people() >= need - missing)
                .sorted(Comparator.comparingInt(window -> -window.people()))
                .toList();
    }

    /** The comparison never says "equal", so the search ends where the first such height would be inserted. */
    private int countBelow(int height) {
        return -1 - Collections.binarySearch(sortedHeights, height, (listed, sought) -> listed < sought ? -1 : 1);
    }
}
