package cat.placa.chess.search.rules;

import static java.util.Objects.requireNonNullElse;

import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds out as much about a mate as a budget allows. Two searches alternate: {@link MateProver} raises the length within
 * which there is no mate, and {@link ProofNumberSearch} lowers the length within which there is one.
 */
public final class MateSolver {
    /** No mate is sought beyond this many moves. */
    public static final int LONGEST = 200;

    /** The memory that one search takes at most, nearly all of it in its tables. */
    public static final int MEMORY_BYTES = 24 << 20;

    /** Up to this length the exact search needs milliseconds, so it goes first and alone. */
    public static final int SHORT = 4;

    private static final int TABLE_BYTES = 16 << 20;
    private static final int QUICK_TABLE_BYTES = 1 << 20;
    private static final Duration QUICK_LOOK = Duration.ofMillis(100);

    /** Each further move costs the exact search some twenty times more, so only this many are within its reach. */
    private static final int REACH = 2;

    private static final int SLICES = 128;
    private static final int LONG_SLICE = 15;

    private final Position start;
    private final int maxMoves;
    private final MateProver prover;
    private final ProofNumberSearch search;
    private Verdict verdict;
    private boolean searchGaveUp;

    private MateSolver(Position start, int maxMoves, Verdict soFar) {
        this.start = start;
        this.maxMoves = maxMoves;
        this.prover = new MateProver(maxMoves);
        this.search = new ProofNumberSearch(start, start.turn(), TABLE_BYTES);
        this.verdict = soFar;
    }

    public static Verdict solve(Position position, int maxMoves, Budget budget) {
        if (maxMoves <= SHORT) {
            return new MateProver(maxMoves).prove(position, budget);
        }
        Verdict early =
                new MateProver(SHORT).prove(position, budget.slice(budget.left().dividedBy(4)));
        return early.result() == Verdict.Result.MATE
                ? early
                : new MateSolver(
                                position,
                                maxMoves,
                                early.result() == Verdict.Result.NONE ? Verdict.unknown(SHORT) : early)
                        .narrow(budget);
    }

    /**
     * Whether the side to move is lost by force: true if a mate of any length is proved, false if it is proved that there
     * is none within {@code horizon} of the opponent's moves, and null if the budget ran out first.
     */
    public static @Nullable Boolean isLost(Position position, int horizon, Budget budget) {
        try {
            return quickLookFindsLoss(position, budget)
                    || new MateProver(horizon + 1).isLost(position, horizon, budget);
        } catch (Budget.Exhausted exhausted) {
            return null;
        }
    }

    private static boolean quickLookFindsLoss(Position position, Budget budget) {
        ProofNumberSearch search =
                new ProofNumberSearch(position, position.turn().opposite(), QUICK_TABLE_BYTES);
        Budget look = budget.slice(QUICK_LOOK);
        MoveList defences = MoveList.of(position);
        try {
            return defences.size() > 0
                    && defences.stream()
                            .allMatch(defence -> search.attack(position.after(defence), LONGEST, look)
                                    .isPresent());
        } catch (Budget.Exhausted exhausted) {
            return false;
        }
    }

    private Verdict narrow(Budget budget) {
        Duration shortSlice = budget.left().dividedBy(SLICES);
        Duration longSlice = shortSlice.multipliedBy(LONG_SLICE);
        while (verdict.result() == Verdict.Result.UNKNOWN && !budget.isSpent()) {
            shorten(budget.slice(exactSearchMayFinish() ? shortSlice : longSlice), budget);
            Budget slice = !mayShorten() ? budget : budget.slice(exactSearchMayFinish() ? longSlice : shortSlice);
            Verdict exact = prover.prove(start, verdict.noMateWithin(), slice);
            verdict = exact.result() == Verdict.Result.UNKNOWN && exact.mateWithin() == null
                    ? verdict.withNoMateWithin(exact.noMateWithin())
                    : exact;
        }
        return verdict;
    }

    private void shorten(Budget slice, Budget whole) {
        try {
            while (mayShorten()) {
                Optional<Verdict> shorter = search.attack(start, longestOfInterest(), slice)
                        .flatMap(attack ->
                                search.line(start, attack, whole).map(line -> verdict.withMate(attack.length(), line)));
                searchGaveUp = shorter.isEmpty();
                verdict = shorter.orElse(verdict);
            }
        } catch (Budget.Exhausted exhausted) {
            // Its table keeps the work for the next slice.
        }
    }

    private boolean mayShorten() {
        return !searchGaveUp && longestOfInterest() > verdict.noMateWithin();
    }

    private int longestOfInterest() {
        Integer proved = verdict.mateWithin();
        return proved == null ? maxMoves : proved - 1;
    }

    private boolean exactSearchMayFinish() {
        return requireNonNullElse(verdict.mateWithin(), maxMoves) - verdict.noMateWithin() <= REACH;
    }
}
