package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.Set;
import java.util.stream.IntStream;

/** Ranks the people who could take a spot of a finished draft. */
final class Substitutes {
    private static final int MOST = 50;

    /** Nearly anyone could stand in each of hundreds of places. */
    private static final int MOST_IN_CORDONS = 10;

    private final Draft draft;
    private final Set<Integer> immovable;

    Substitutes(Draft draft, Set<Integer> immovable) {
        this.draft = draft;
        this.immovable = immovable;
    }

    IntStream of(Spot spot) {
        return TopScores.best(
                        spot.place().isEssential() ? MOST : MOST_IN_CORDONS,
                        draft.suitability().candidates(spot).filter(person -> isFree(person, spot)),
                        person -> -unsuitability(spot, person))
                .stream()
                .mapToInt(TopScores.Entry::person);
    }

    private boolean isFree(int person, Spot spot) {
        Spot own = draft.spotOf(person);
        return own == null || (!own.place().isEssential() && own.cordo() > spot.cordo() && !immovable.contains(person));
    }

    /** In the pinya, broken rules count first. Then comes having the position, and then being of the same height. */
    private long unsuitability(Spot spot, int person) {
        Suitability suitability = draft.suitability();
        boolean inPinya = spot.place().floor() == 0;
        long rank =
                (inPinya ? 2L * draft.faultsWith(spot, person) : 0) + (suitability.hasPosition(spot, person) ? 0 : 1);
        int height = draft.isVacant(spot) ? Suitability.UNMEASURED : suitability.height(draft.personAt(spot));
        int difference = height == Suitability.UNMEASURED || suitability.height(person) == Suitability.UNMEASURED
                ? Suitability.MAX_MERIT - 1
                : Math.abs(suitability.height(person) - height);
        return rank * Suitability.MAX_MERIT + difference;
    }
}
