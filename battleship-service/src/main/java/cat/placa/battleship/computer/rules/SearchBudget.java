package cat.placa.battleship.computer.rules;

/**
 * Limits the search steps of one request, however many shots it evaluates. Once the budget is spent, each further
 * search gets only a small minimum.
 */
public final class SearchBudget {
    private static final int MAX_STEPS_PER_SEARCH = 300_000;
    private static final int MIN_STEPS_PER_SEARCH = 1000;

    private static final int STEPS = 5 * MAX_STEPS_PER_SEARCH;

    private int steps = STEPS;

    int allowance() {
        return Math.max(MIN_STEPS_PER_SEARCH, Math.min(MAX_STEPS_PER_SEARCH, steps));
    }

    void spend(int used) {
        steps = Math.max(0, steps - used);
    }

    public int spent() {
        return STEPS - steps;
    }
}
