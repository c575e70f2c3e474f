package cat.placa.castellers.planning;

import cat.placa.castellers.planning.rules.Feasibility;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Whether a castell can be built, and what it lacks. */
@Schema(name = "Feasibility")
public record FeasibilityView(String castell, boolean feasible, int missing, List<ShortageView> shortages) {

    static FeasibilityView of(Feasibility feasibility, Function<UUID, String> name) {
        return new FeasibilityView(
                feasibility.castell(),
                feasibility.feasible(),
                feasibility.missing(),
                ShortageView.allOf(feasibility, name));
    }
}
