package cat.placa.castellers.planning.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A draft of who stands where.
 *
 * @param irreplaceable those whose absence alone would make a feasible castell infeasible
 * @param moved those who had a place in the previous line-up, are present, and do not keep it
 * @param unplaced those who are present and have no place; null unless the whole pinya is planned
 */
public record Lineup(
        String castell,
        boolean feasible,
        int missing,
        List<Slot> slots,
        List<Level> floors,
        List<Feasibility.Shortage> shortages,
        List<String> irreplaceable,
        List<String> moved,
        @Nullable List<String> unplaced) {
    static final int MAX_EVEN_SPREAD_MM = 50;

    /**
     * How level a floor of the trunk is. An inner pilar and a folre do not count.
     *
     * @param spread in cm, from its lowest shoulder to its highest; null where none is measured
     * @param lean in cm, how far the columns' summed heights differ up to this floor; null above the columns, and
     *     where a height is lacking
     */
    public record Level(
            int floor,
            @Nullable Double spread,
            boolean uneven,
            int unmeasured,
            @Nullable Double lean) {}
}
