package cat.placa.chess.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** How long a search may run. For one thread. */
public final class Budget {
    /** A look at the clock costs as much as a node, and this many take well under a millisecond. */
    private static final int NODES_BETWEEN_LOOKS = 1024;

    /** Unwinds a search. */
    public static final class Spent extends RuntimeException {
        private Spent() {
            super(null, null, false, false);
        }
    }

    private final long deadline;
    private final BooleanSupplier abandoned;
    private int nodesUntilLook = NODES_BETWEEN_LOOKS;

    /** It starts now, and ends early once nobody wants the answer. */
    public Budget(Duration time, BooleanSupplier abandoned) {
        this.deadline = System.nanoTime() + time.toNanos();
        this.abandoned = abandoned;
    }

    void spendNode() {
        if (--nodesUntilLook == 0) {
            nodesUntilLook = NODES_BETWEEN_LOOKS;
            if (System.nanoTime() - deadline > 0 || abandoned.getAsBoolean()) {
                throw new Spent();
            }
        }
    }
}
