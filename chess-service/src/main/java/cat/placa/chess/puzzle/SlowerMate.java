package cat.placa.chess.puzzle;

import cat.placa.chess.rules.Position;
import cat.placa.chess.search.Budget;
import cat.placa.chess.search.MateSolver;
import java.util.Optional;

/** Whether a move that missed a mate forces one all the same. */
public final class SlowerMate {
    /** A move does not mate if a quick search finds no mate, and there is none within this many more moves. */
    private static final int EXTRA_MOVES = 2;

    private SlowerMate() {}

    /**
     * Whether every defence is mated, or nothing where the budget ran out.
     *
     * @param afterMove with the defender to move
     * @param missedMateIn the length of the mate that was missed
     */
    public static Optional<Boolean> after(Position afterMove, int missedMateIn, Budget budget) {
        return Optional.ofNullable(MateSolver.isLost(afterMove, missedMateIn + EXTRA_MOVES - 1, budget));
    }
}
