package cat.placa.chess.puzzle;

import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.Budget;
import cat.placa.chess.search.MateProver;
import cat.placa.chess.search.Verdict;
import java.util.Optional;

/** Whether a move that missed a mate forces one all the same. */
public final class SlowerMate {
    /** How many moves longer than the missed mate a slower one may be. */
    private static final int EXTRA_MOVES = 3;

    private SlowerMate() {}

    /**
     * Whether every defence is mated, or nothing where the budget ran out.
     *
     * @param afterMove with the defender to move
     * @param missedMateIn the length of the mate that was missed
     */
    public static Optional<Boolean> after(Position afterMove, int missedMateIn, Budget budget) {
        MoveList defences = MoveList.of(afterMove);
        MateProver prover = new MateProver(missedMateIn + EXTRA_MOVES - 1);
        for (int i = 0; i < defences.size(); i++) {
            Verdict.Result result =
                    prover.prove(afterMove.after(defences.get(i)), budget).result();
            if (result != Verdict.Result.MATE) {
                return result == Verdict.Result.NONE ? Optional.of(false) : Optional.empty();
            }
        }
        return Optional.of(defences.size() > 0 || afterMove.checkers() != 0);
    }
}
