package cat.placa.castellers.lineup;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A draft of who stands where.
 *
 * @param irreplaceable those whose absence alone would make a feasible castell infeasible
 * @param moved those who had a place in the previous line-up, are present, and do not keep it
 */
public record Lineup(
        String castell,
        boolean feasible,
        int missing,
        List<Slot> slots,
        List<Level> floors,
        List<Feasibility.Shortage> shortages,
        List<String> irreplaceable,
        List<String> moved) {
    private static final double MAX_EVEN_SPREAD_CM = 5;

    /**
     * How level a floor of the trunk is.
     *
     * @param spread in cm, from its lowest shoulder to its highest; null where none is measured
     */
    public record Level(int floor, @Nullable Double spread, boolean uneven, int unmeasured) {
        static Level of(int floor, List<Slot> slots) {
            DoubleSummaryStatistics heights = slots.stream()
                    .map(Slot::height)
                    .filter(Objects::nonNull)
                    .mapToDouble(Double::doubleValue)
                    .summaryStatistics();
            Double spread =
                    heights.getCount() == 0 ? null : Math.round(10 * (heights.getMax() - heights.getMin())) / 10.0;
            int unmeasured = (int) slots.stream()
                    .filter(slot -> slot.name() != null && slot.height() == null)
                    .count();
            return new Level(floor, spread, spread != null && spread > MAX_EVEN_SPREAD_CM, unmeasured);
        }
    }
}
