package cat.placa.castellers.planning;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.planning.rules.Attendance;
import cat.placa.castellers.planning.rules.Feasibility;
import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.Previous;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.roster.rules.CatalanOrder;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A line-up that is not saved, by name.
 *
 * @param unplaced null unless the whole pinya is planned
 */
@Schema(name = "Lineup")
public record DraftView(
        String castell,
        boolean feasible,
        int missing,
        List<Slot> slots,
        List<LevelView> floors,
        List<ShortageView> shortages,
        List<String> irreplaceable,
        List<String> moved,
        @JsonInclude(NON_NULL) @Nullable List<String> unplaced) {

    static DraftView of(Lineup lineup, Previous previous, Extent extent, Attendance attendance) {
        Function<UUID, String> name = person -> attendance.person(person).name();
        Feasibility feasibility = lineup.feasibility();
        return new DraftView(
                feasibility.castell(),
                feasibility.feasible(),
                feasibility.missing(),
                lineup.spots().stream()
                        .map(spot -> Slot.of(spot, lineup, attendance))
                        .toList(),
                LevelView.allOf(lineup),
                ShortageView.allOf(feasibility, name),
                inOrder(lineup.irreplaceable(), name),
                inOrder(lineup.movedSince(previous), name),
                extent == Extent.FULL ? inOrder(lineup.unplaced(), name) : null);
    }

    private static List<String> inOrder(List<UUID> people, Function<UUID, String> name) {
        return CatalanOrder.sorted(people.stream().map(name).toList());
    }
}
