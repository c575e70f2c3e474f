package cat.placa.chess.pgn;

import cat.placa.chess.rules.Game;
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
        for (int ply = 1; ply <= game.plies(); ply++) {
            Game mainLine = game.mainLine().orElseThrow();
            Position position = mainLine.positionBefore(ply);
            Verdict verdict = prover.apply(position);
            int played = mainLine.move(ply);
            if (verdict.result() == Verdict.Result.UNKNOWN) {
                unsettled++;
            } else if (verdict.result() == Verdict.Result.MATE
                    && played != Move.PASS
                    && !verdict.keys().contains(played)) {
                missed.add(new Puzzle(game.tags(), ply, position, played, verdict));
            }
        }
        return new Review(missed, unsettled);
    }
}
