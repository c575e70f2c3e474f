package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.geometry.CastellLayout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tries every arrangement of a pinya of very few people, for the one that breaks the fewest rules. Filling one cordó at
 * a time can miss it, since a fault near the centre may spare several further out.
 */
final class ExhaustiveSearch {
    private static final int MAX_PEOPLE = 9;
    private static final int WORK = 1_000_000;

    private final Draft draft;
    private final List<Spot> spots;
    private final int[] people;
    /** How many spots may still be left vacant: in the nucleus, and then in each further cordó. */
    private final int[] vacancies = new int[CastellLayout.MAX_CORDONS + 1];

    private Draft best;
    private int fewest;
    private int work = WORK;

    private ExhaustiveSearch(Draft start) {
        int edge = Math.max(1, start.outermostCordo());
        this.spots = start.spots(spot -> spot.place().floor() == 0 && spot.cordo() <= edge && !start.isHeld(spot));
        this.best = start;
        this.fewest = start.faults();
        this.draft = start.copy();
        for (Spot spot : spots) {
            vacancies[ring(spot)] += draft.isVacant(spot) ? 1 : 0;
            draft.vacate(spot);
        }
        this.people =
                draft.spare().filter(draft.suitability()::canStandInAPinya).toArray();
    }

    /** Returns a larger pinya as it is. */
    static Draft bestOf(Draft draft) {
        ExhaustiveSearch search = new ExhaustiveSearch(draft);
        if (search.people.length <= MAX_PEOPLE) {
            search.fillFrom(0, search.draft.faults());
        }
        return search.best;
    }

    private void fillFrom(int next, int faults) {
        if (faults >= fewest || work-- <= 0) {
            return;
        }
        if (next == spots.size()) {
            best = draft.copy();
            fewest = faults;
            return;
        }
        Spot spot = spots.get(next);
        IntStream.of(people)
                .filter(person -> draft.isSpare(person) && draft.suitability().mayTake(spot, person))
                .forEach(person -> {
                    int added = draft.faultsWith(spot, person);
                    draft.put(spot, person);
                    fillFrom(next + 1, faults + added);
                    draft.vacate(spot);
                });
        if (vacancies[ring(spot)] > 0) {
            vacancies[ring(spot)]--;
            fillFrom(next + 1, faults);
            vacancies[ring(spot)]++;
        }
    }

    private static int ring(Spot spot) {
        return Math.max(1, spot.cordo());
    }
}
