package cat.placa.battleship.computer;

import cat.placa.access.token.Public;
import cat.placa.battleship.Settings;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.computer.rules.Advice;
import cat.placa.battleship.computer.rules.SearchBudget;
import cat.placa.battleship.game.ChosenRules;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/advice")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Advice")
public class AdviceResource {
    public record AdviceQuery(@Nullable ChosenRules rules, List<Report> shots) {}

    public record AdviceAnswer(
            @Schema(description = "The shot that should end the game soonest; null once the fleet is sunk") @Nullable
            Cell best,

            @Schema(description = "heat[y][x] is the estimated chance of a hit")
            List<List<Double>> heat) {}

    private final boolean enabled;

    AdviceResource(Settings settings) {
        this.enabled = settings.adviceEnabled();
    }

    @POST
    @Public
    @Operation(summary = "Where to shoot next")
    public AdviceAnswer adviseShot(AdviceQuery query) {
        if (!enabled) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    ErrorCode.ADVICE_OFF,
                    "The operator has turned advice off on this server.");
        }
        Rules rules = ChosenRules.resolve(query.rules());
        Advice advice = new Advice(rules, query.shots(), new SearchBudget()).requireExplained();
        return new AdviceAnswer(
                advice.best().orElse(null),
                IntStream.range(0, rules.size())
                        .mapToObj(y -> IntStream.range(0, rules.size())
                                .mapToObj(x -> advice.chance(new Cell(x, y)))
                                .toList())
                        .toList());
    }
}
