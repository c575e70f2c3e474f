package cat.placa.chess.file.rules.puzzle;

import cat.placa.chess.file.rules.pgn.ReplayedGame;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.rules.MateSolver;
import cat.placa.chess.search.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks through games for missed mates. It is as thread-safe as the two searches that it is given. */
public final class Reviewer {
    /**
     * Which missed mates are wanted.
     *
     * @param onlyPuzzles only those with one key, that are no repeat, and where the move played is not known to mate
     * @param player words of a name, or null for every player
     */
    public record Selection(boolean onlyPuzzles, @Nullable String player) {}

    /** A move does not mate if a quick search finds no mate, and there is none within this many more moves. */
    private static final int EXTRA_MOVES = 2;

    private final Function<Position, Verdict> prover;
    private final BiFunction<Position, Integer, @Nullable Boolean> isLost;
    private final Selection selection;
    private final int mostPerGame;

    /**
     * @param isLost answers as {@link MateSolver#isLost} does
     * @param mostPerGame after this many missed mates, a game's other positions count as out of budget
     */
    public Reviewer(
            Function<Position, Verdict> prover,
            BiFunction<Position, Integer, @Nullable Boolean> isLost,
            Selection selection,
            int mostPerGame) {
        this.prover = prover;
        this.isLost = isLost;
        this.mostPerGame = mostPerGame;
        this.selection = selection;
    }

    public Review review(ReplayedGame game) {
        List<Puzzle> missed = new ArrayList<>();
        Map<Integer, List<Integer>> keysMissedAtPly = new HashMap<>();
        int unsettled = 0;
        int lastPly = game.plies() + (selection.onlyPuzzles() && game.error() == null ? 1 : 0);
        for (int ply = 1; ply <= lastPly; ply++) {
            Game mainLine = game.mainLine().orElseThrow();
            Position position = mainLine.positionBefore(ply);
            if (!isWanted(Players.nameOf(position.turn(), game.tags()))) {
                continue;
            }
            if (missed.size() == mostPerGame) {
                unsettled++;
                continue;
            }
            Verdict verdict = prover.apply(position);
            Integer played = ply > game.plies() ? null : mainLine.move(ply);
            unsettled += verdict.result() == Verdict.Result.UNKNOWN ? 1 : 0;
            if (misses(played, verdict)) {
                keysMissedAtPly.put(ply, verdict.keys());
                boolean repeat =
                        !Collections.disjoint(verdict.keys(), keysMissedAtPly.getOrDefault(ply - 2, List.of()));
                if (!selection.onlyPuzzles() || (verdict.keys().size() == 1 && !repeat)) {
                    missed.add(new Puzzle(
                            game.tags(),
                            ply,
                            position,
                            played,
                            verdict,
                            stillMates(position, played, verdict),
                            repeat));
                }
            }
        }
        missed.removeIf(puzzle -> selection.onlyPuzzles() && Boolean.TRUE.equals(puzzle.stillMates()));
        return new Review(missed, unsettled);
    }

    private boolean isWanted(@Nullable String name) {
        return selection.player() == null || (name != null && Players.matches(name, selection.player()));
    }

    private static boolean misses(@Nullable Integer played, Verdict verdict) {
        return verdict.result() == Verdict.Result.MATE
                && (played == null || (played != Move.PASS && !verdict.keys().contains(played)));
    }

    private @Nullable Boolean stillMates(Position position, @Nullable Integer played, Verdict verdict) {
        if (played == null) {
            return false;
        }
        return isLost.apply(position.after(played), verdict.noMateWithin() + EXTRA_MOVES);
    }
}
