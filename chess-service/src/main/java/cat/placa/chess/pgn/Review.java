package cat.placa.chess.pgn;

import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The forced mates that a game's players missed.
 *
 * @param outOfBudget how many positions the search could not settle
 */
public record Review(List<Puzzle> missedMates, int outOfBudget) {
    public static Review of(ReplayedGame game, Function<Position, Verdict> prover) {
        List<Puzzle> missed = new ArrayList<>();
        int unsettled = 0;
        for (int i = 0; i < game.moves().size(); i++) {
            Verdict verdict = prover.apply(game.positions().get(i));
            int played = game.moves().get(i);
            if (verdict.result() == Verdict.Result.UNKNOWN) {
                unsettled++;
            } else if (verdict.result() == Verdict.Result.MATE
                    && played != Move.PASS
                    && !verdict.keys().contains(played)) {
                missed.add(new Puzzle(game, i + 1, verdict));
            }
        }
        return new Review(missed, unsettled);
    }
}
