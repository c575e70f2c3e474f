package cat.placa.battleship.game;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.computer.rules.Advice;
import cat.placa.battleship.computer.rules.SearchBudget;
import cat.placa.battleship.game.rules.Event;
import cat.placa.battleship.game.rules.Game;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Seat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record Review(List<Ship> yourFleet, List<Ship> opponentFleet, List<ReviewedShot> shots) {
    public record ReviewedShot(
            Side by,
            int x,
            int y,
            ShotResult result,
            @Nullable Ship ship,

            @Schema(description = "Of a hit, from what its player knew")
            double chance,

            @Schema(description = "The cell with the highest chance then, or the shot itself if it was advised")
            Cell best,

            double bestChance,

            @Schema(description = "Whether it is the shot that /advice, and so a hint, gives")
            boolean advised) {}

    /**
     * Leaving many damaged ships afloat makes every later search long. After this many steps, about a second, the rest of
     * the review shares one budget.
     */
    private static final int MAX_STEPS = 20_000_000;

    static Review of(Game game, Seat viewer) {
        game.requireFinished();
        Map<Seat, List<Report>> earlier = new EnumMap<>(Seat.class);
        List<ReviewedShot> shots = new ArrayList<>();

        SearchBudget lastBudget = new SearchBudget();
        long steps = 0;
        for (Event.Fired fired : game.events(Event.Fired.class).toList()) {
            List<Report> known = earlier.computeIfAbsent(fired.by(), seat -> new ArrayList<>());
            // With a budget of its own the advice is worked out just as for a hint, so the two cannot disagree.
            SearchBudget budget = steps < MAX_STEPS ? new SearchBudget() : lastBudget;
            Advice advice = new Advice(game.rules(), known, budget).requireExplained();
            Report shot = fired.report();
            boolean advised = advice.best().filter(shot.cell()::equals).isPresent();
            Cell best = advised ? shot.cell() : advice.likeliest();
            shots.add(new ReviewedShot(
                    Side.of(fired.by(), viewer),
                    shot.x(),
                    shot.y(),
                    shot.result(),
                    shot.ship(),
                    advice.chance(shot.cell()),
                    best,
                    advice.chance(best),
                    advised));
            steps += budget.spent();
            known.add(shot);
        }
        return new Review(game.shipsSeenBy(viewer, viewer), game.shipsSeenBy(viewer, viewer.other()), shots);
    }
}
