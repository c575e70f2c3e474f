package cat.placa.castellers.planning;

import cat.placa.castellers.planning.rules.Feasibility;
import cat.placa.castellers.roster.rules.CatalanOrder;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Positions that lack people, and the names of those who can take them. */
@Schema(name = "Shortage")
public record ShortageView(List<String> positions, int needed, int available, List<String> people) {

    public static List<ShortageView> allOf(Feasibility feasibility, Function<UUID, String> name) {
        return feasibility.shortages().stream()
                .map(shortage -> new ShortageView(
                        shortage.positions(),
                        shortage.needed(),
                        shortage.available(),
                        CatalanOrder.sorted(shortage.people().stream().map(name).toList())))
                .toList();
    }
}
