package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.geometry.Spot;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures the floors of a draft's trunk. */
final class Levels {
    private Levels() {}

    static List<Lineup.Level> of(Draft draft) {
        Map<Integer, List<Spot>> floors = draft.spots(spot -> spot.place().isLevelled()).stream()
                .collect(Collectors.groupingBy(spot -> spot.place().floor(), TreeMap::new, Collectors.toList()));
        List<Lineup.Level> levels = new ArrayList<>();
        int[] columns = new int[floors.getOrDefault(1, List.of()).size()];
        boolean columnsGoOn = true;
        for (Map.Entry<Integer, List<Spot>> floor : floors.entrySet()) {
            int[] standing = floor.getValue().stream()
                    .filter(spot -> !draft.isVacant(spot))
                    .mapToInt(spot -> draft.suitability().height(draft.personAt(spot)))
                    .toArray();
            int[] measured = IntStream.of(standing)
                    .filter(height -> height != Suitability.UNMEASURED)
                    .toArray();
            columnsGoOn = columnsGoOn && floor.getValue().size() == columns.length && measured.length == columns.length;
            for (int i = 0; columnsGoOn && i < columns.length; i++) {
                columns[i] += measured[i];
            }
            int spread = draft.spread(floor.getKey());
            levels.add(new Lineup.Level(
                    floor.getKey(),
                    measured.length == 0 ? null : spread / 10.0,
                    spread > Lineup.MAX_EVEN_SPREAD_MM,
                    standing.length - measured.length,
                    columnsGoOn ? lean(columns) : null));
        }
        return levels;
    }

    private static double lean(int[] columns) {
        IntSummaryStatistics heights = IntStream.of(columns).summaryStatistics();
        return (heights.getMax() - heights.getMin()) / 10.0;
    }
}
