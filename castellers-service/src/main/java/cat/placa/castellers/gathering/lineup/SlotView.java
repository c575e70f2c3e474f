package cat.placa.castellers.gathering.lineup;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.gathering.rules.Absence;
import cat.placa.castellers.gathering.rules.Attendee;
import cat.placa.castellers.gathering.rules.Placement;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.planning.rules.Slot;
import cat.placa.castellers.planning.rules.castell.HeightRule;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A place of a saved line-up, and who stands in it. A display token gets no {@code details}. */
@Schema(name = "SavedSlot")
public record SlotView(
        @JsonUnwrapped PlaceView place,
        @JsonInclude(NON_NULL) @Nullable String behind,
        @Nullable String name,
        @JsonUnwrapped @Nullable SlotDetails details) {

    @JsonInclude(NON_NULL)
    public record SlotDetails(
            @Nullable UUID person,
            @Nullable Double height,
            @Nullable List<String> substitutes,
            @Nullable List<HeightRule> warnings,
            boolean pinned,
            @Nullable Absence absence,

            @Schema(description = "The team has put someone here who does not have the position")
            boolean lacksPosition) {}

    /** Once the castell {@code isOver}, it no longer matters who has left. */
    static SlotView forTeam(Slot slot, SavedLineup lineup, boolean isOver) {
        Optional<Placement> placement = lineup.placementIn(slot);
        SlotDetails details = new SlotDetails(
                placement.map(Placement::person).orElse(null),
                slot.height(),
                slot.substitutes(),
                slot.warnings(),
                placement.filter(Placement::pinned).isPresent(),
                isOver ? null : lineup.absenceIn(slot).orElse(null),
                lineup.lacksPosition(slot));
        return new SlotView(PlaceView.of(slot), slot.behind(), slot.name(), details);
    }

    static SlotView forDisplay(Slot slot, SavedLineup lineup) {
        String name = lineup.personIn(slot).map(Attendee::name).orElse(null);
        return new SlotView(PlaceView.of(slot), slot.behind(), name, null);
    }
}
