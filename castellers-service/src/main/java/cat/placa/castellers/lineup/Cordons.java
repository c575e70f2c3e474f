package cat.placa.castellers.lineup;

import java.util.List;

/** Places the spare people in the outer cordons, filling the inner ones before the outer. */
final class Cordons {
    /** Outweighs the positions of a whole batch of spots. */
    private static final int MILLIMETRE = 200;

    private static final long OWN_POSITION = 100L * Fit.MAX_MERIT;

    private Cordons() {}

    /**
     * Those who have a line's position go first. If that leaves tall people behind short ones, and moving a few does
     * not mend it, the tallest go first instead.
     */
    static Draft filled(Draft draft) {
        Fit fit = draft.fit();
        Draft byPosition = filled(
                draft,
                (spot, person) -> (fit.hasPosition(spot, person) ? OWN_POSITION : 0) + draft.merit(spot, person));
        if (byPosition
                .spots(spot -> !byPosition.isHeld(spot) && spot.cordo() > 1 && byPosition.hasFault(spot))
                .isEmpty()) {
            return byPosition;
        }
        Draft byHeight = filled(
                draft,
                (spot, person) -> MILLIMETRE * (fit.height(person) + 1L) + (fit.hasPosition(spot, person) ? 1 : 0));
        return byHeight.faults() < byPosition.faults() ? byHeight : byPosition;
    }

    private static Draft filled(Draft start, Assignment.Preference preference) {
        Draft draft = start.copy();
        for (int cordo = 2; cordo <= Layout.MAX_CORDONS; cordo++) {
            for (List<Spot> batch : Assignment.batches(vacancies(draft, cordo))) {
                Assignment.fill(draft, batch, draft::isSpare, preference);
            }
        }
        return Mender.mended(draft);
    }

    private static List<Spot> vacancies(Draft draft, int cordo) {
        return draft.spots(spot -> spot.cordo() == cordo && draft.isVacant(spot));
    }
}
