package cat.placa.castellers.gathering.lineup;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import cat.placa.castellers.planning.rules.Slot;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Where a slot is, without who stands in it. */
@Schema(name = "Place")
@JsonInclude(NON_NULL)
public record PlaceView(
        String id,
        String position,
        int floor,
        int column,
        double x,
        double y,
        @Nullable Integer cordo,
        @Nullable String columnName) {

    public static PlaceView of(Slot slot) {
        return new PlaceView(
                requireNonNull(slot.id()),
                slot.position(),
                slot.floor(),
                slot.column(),
                requireNonNull(slot.x()),
                requireNonNull(slot.y()),
                slot.cordo(),
                slot.columnName());
    }
}
