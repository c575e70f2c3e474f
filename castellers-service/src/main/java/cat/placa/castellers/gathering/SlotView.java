package cat.placa.castellers.gathering;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import cat.placa.castellers.castell.HeightRule;
import cat.placa.castellers.evening.Absence;
import cat.placa.castellers.evening.Attendee;
import cat.placa.castellers.evening.Placement;
import cat.placa.castellers.evening.SavedLineup;
import cat.placa.castellers.lineup.Slot;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A place of a saved line-up. A display token gets nothing that comes after the name. */
@Schema(name = "SavedSlot")
@JsonInclude(NON_NULL)
public record SlotView(
        String id,
        String position,
        int floor,
        int column,
        double x,
        double y,
        @Nullable Integer cordo,
        @Nullable String behind,
        @Nullable String columnName,
        @JsonInclude @Nullable String name,
        @Nullable UUID person,
        @Nullable Double height,
        @Nullable List<String> substitutes,
        @Nullable List<HeightRule> warnings,
        @Nullable Boolean pinned,
        @Nullable Absence absence,

        @Schema(description = "The team has put someone here who does not have the position") @Nullable
        Boolean lacksPosition) {

    /** Once the castell {@code isOver}, it no longer matters who has left. */
    static SlotView forTeam(Slot slot, SavedLineup lineup, boolean isOver) {
        Optional<Placement> placement = lineup.placementIn(slot);
        return new SlotView(
                requireNonNull(slot.id()),
                slot.position(),
                slot.floor(),
                slot.column(),
                requireNonNull(slot.x()),
                requireNonNull(slot.y()),
                slot.cordo(),
                slot.behind(),
                slot.columnName(),
                slot.name(),
                placement.map(Placement::person).orElse(null),
                slot.height(),
                slot.substitutes(),
                slot.warnings(),
                placement.filter(Placement::pinned).isPresent(),
                isOver ? null : lineup.absenceIn(slot).orElse(null),
                lineup.lacksPosition(slot));
    }

    static SlotView forDisplay(Slot slot, SavedLineup lineup) {
        return new SlotView(
                requireNonNull(slot.id()),
                slot.position(),
                slot.floor(),
                slot.column(),
                requireNonNull(slot.x()),
                requireNonNull(slot.y()),
                slot.cordo(),
                slot.behind(),
                slot.columnName(),
                lineup.personIn(slot).map(Attendee::name).orElse(null),
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
