package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.geometry.CastellLayout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.List;

/** Places the spare people in the outer cordons, filling the inner ones before the outer. */
final class CordonFiller {
    /** Outweighs the positions of a whole batch of spots. */
    private static final int MILLIMETRE = 200;

    private static final long OWN_POSITION = 100L * Suitability.MAX_MERIT;

    private CordonFiller() {}

    /**
     * Those who have a line's position go first. If that leaves tall people behind short ones, and moving a few does
     * not mend it, the tallest go first instead.
     */
    static Draft filled(Draft draft) {
        Suitability suitability = draft.suitability();
        Draft byPosition = filled(
                draft,
                (spot, person) ->
                        (suitability.hasPosition(spot, person) ? OWN_POSITION : 0) + draft.merit(spot, person));
        if (byPosition
                .spots(spot -> !byPosition.isHeld(spot) && spot.cordo() > 1 && byPosition.hasFault(spot))
                .isEmpty()) {
            return byPosition;
        }
        Draft byHeight = filled(
                draft,
                (spot, person) -> MILLIMETRE * (suitability.height(person) + 1L)
                        + (suitability.hasPosition(spot, person) ? 1 : 0));
        return byHeight.faults() < byPosition.faults() ? byHeight : byPosition;
    }

    private static Draft filled(Draft start, WeightedAssignment.Preference preference) {
        Draft draft = start.copy();
        for (int cordo = 2; cordo <= CastellLayout.MAX_CORDONS; cordo++) {
            for (List<Spot> batch : WeightedAssignment.batches(vacancies(draft, cordo))) {
                WeightedAssignment.fill(draft, batch, draft::isSpare, preference);
            }
        }
        return FaultReducer.reduced(draft);
    }

    private static List<Spot> vacancies(Draft draft, int cordo) {
        return draft.spots(spot -> spot.cordo() == cordo && draft.isVacant(spot));
    }
}
