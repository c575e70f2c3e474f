package cat.placa.castellers.gathering;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.evening.Redrafting;
import cat.placa.castellers.evening.Result;
import cat.placa.castellers.evening.SavedLineup;
import cat.placa.castellers.lineup.Feasibility;
import cat.placa.castellers.lineup.Lineup;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A saved line-up. A display token gets nothing that comes after the slots. */
@Schema(name = "SavedLineup")
@JsonInclude(NON_NULL)
public record LineupView(
        UUID id,
        String castell,
        int order,
        int revision,
        boolean published,
        @JsonInclude @Nullable Result result,
        @JsonInclude @Nullable String written,
        List<SlotView> slots,
        @Nullable Integer dropouts,
        @Nullable Boolean feasible,
        @Nullable Integer missing,
        @Nullable List<Lineup.Level> floors,
        @Nullable List<Feasibility.Shortage> shortages,
        @Nullable List<String> irreplaceable,
        @Nullable List<String> unplaced) {

    static LineupView forTeam(LineupRow row, SavedLineup lineup) {
        Lineup described = new Redrafting(lineup).described();
        return new LineupView(
                row.id,
                row.castell,
                row.turn,
                row.revision,
                row.published,
                row.result,
                row.written(),
                described.slots().stream()
                        .map(slot -> SlotView.forTeam(slot, lineup, row.result != null))
                        .toList(),
                LineupSummary.forTeam(row, lineup).dropouts(),
                described.feasible(),
                described.missing(),
                described.floors(),
                described.shortages(),
                described.irreplaceable(),
                described.unplaced());
    }

    static LineupView forDisplay(LineupRow row, SavedLineup lineup) {
        return new LineupView(
                row.id,
                row.castell,
                row.turn,
                row.revision,
                row.published,
                row.result,
                row.written(),
                lineup.outline().stream()
                        .map(slot -> SlotView.forDisplay(slot, lineup))
                        .toList(),
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
