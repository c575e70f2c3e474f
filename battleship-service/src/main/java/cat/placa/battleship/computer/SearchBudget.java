package cat.placa.battleship.computer;

/** How much searching one request may do, however many shots it weighs. Once that is spent, searches stay very short. */
public final class SearchBudget {
    private static final int MOST_FOR_ONE_SEARCH = 300_000;
    private static final int LEAST_FOR_ONE_SEARCH = 1000;

    private int steps = 5 * MOST_FOR_ONE_SEARCH;

    int allowance() {
        return Math.max(LEAST_FOR_ONE_SEARCH, Math.min(MOST_FOR_ONE_SEARCH, steps));
    }

    void spend(int used) {
        steps = Math.max(0, steps - used);
    }
}
