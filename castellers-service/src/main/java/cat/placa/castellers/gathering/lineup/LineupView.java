package cat.placa.castellers.gathering.lineup;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.gathering.rules.Redrafting;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.planning.rules.Feasibility;
import cat.placa.castellers.planning.rules.Lineup;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A saved line-up. A display token gets no {@code findings}. */
@Schema(name = "SavedLineup")
public record LineupView(
        @JsonUnwrapped LineupSummary summary,
        List<SlotView> slots,
        @JsonUnwrapped @Nullable Findings findings) {

    @JsonInclude(NON_NULL)
    public record Findings(
            boolean feasible,
            int missing,
            List<Lineup.Level> floors,
            List<Feasibility.Shortage> shortages,
            List<String> irreplaceable,
            @Nullable List<String> unplaced) {}

    static LineupView forTeam(LineupRow row, SavedLineup lineup) {
        Lineup described = new Redrafting(lineup).described();
        return new LineupView(
                LineupSummary.forTeam(row, lineup),
                described.slots().stream()
                        .map(slot -> SlotView.forTeam(slot, lineup, row.result != null))
                        .toList(),
                new Findings(
                        described.feasible(),
                        described.missing(),
                        described.floors(),
                        described.shortages(),
                        described.irreplaceable(),
                        described.unplaced()));
    }

    static LineupView forDisplay(LineupRow row, SavedLineup lineup) {
        List<SlotView> slots = lineup.outline().stream()
                .map(slot -> SlotView.forDisplay(slot, lineup))
                .toList();
        return new LineupView(LineupSummary.forDisplay(row), slots, null);
    }
}
