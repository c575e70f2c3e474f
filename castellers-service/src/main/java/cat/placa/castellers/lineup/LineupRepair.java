package cat.placa.castellers.lineup;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.mincost.CapacityScalingMinimumCostFlow;
import org.jgrapht.alg.flow.mincost.MinimumCostFlowProblem;
import org.jgrapht.alg.interfaces.MinimumCostFlowAlgorithm;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedMultigraph;

/**
 * Keeps as many people as possible in their previous places. It solves a minimum-cost flow in which staying is free and
 * taking any other place costs one.
 */
final class LineupRepair {
    private static final int SOURCE = -1;
    private static final int SINK = -2;

    private LineupRepair() {}

    /**
     * Returns the entries of {@code earlier} that can be kept. Everyone in it must be present, not pinned, and able to
     * take their place, which must be open.
     */
    static Map<Place, Integer> keptInPlace(PlaceGroups placeGroups, Map<Place, Integer> earlier) {
        int places = placeGroups.groups().map(placeGroups::need).sum();
        int filled = places - placeGroups.match().missing();
        Graph<Integer, DefaultWeightedEdge> graph = new DirectedWeightedMultigraph<>(DefaultWeightedEdge.class);
        Map<DefaultWeightedEdge, Integer> capacities = new HashMap<>();
        Map<Place, DefaultWeightedEdge> stays = new HashMap<>();
        Set<Integer> previouslyPlaced = Set.copyOf(earlier.values());
        int[][] candidates = placeGroups.candidates();
        for (int group : placeGroups
                .groups()
                .filter(group -> placeGroups.need(group) > 0)
                .toArray()) {
            int node = SINK - 1 - group;
            capacities.put(link(graph, node, SINK, 0), placeGroups.need(group));
            // One newcomer for each open place is always enough, and the limit keeps the graph small.
            IntStream newcomers = Arrays.stream(candidates[group])
                    .filter(person -> !previouslyPlaced.contains(person))
                    .limit(places);
            IntStream.concat(Arrays.stream(candidates[group]).filter(previouslyPlaced::contains), newcomers)
                    .forEach(person -> {
                        if (!graph.containsVertex(person)) {
                            link(graph, SOURCE, person, 0);
                        }
                        Optional<Place> own = placeGroups.open(group).stream()
                                .filter(place -> Objects.equals(earlier.get(place), person))
                                .findFirst();
                        DefaultWeightedEdge edge = link(graph, person, node, own.isPresent() ? 0 : 1);
                        own.ifPresent(place -> stays.put(place, edge));
                    });
        }
        MinimumCostFlowAlgorithm.MinimumCostFlow<DefaultWeightedEdge> flow = new CapacityScalingMinimumCostFlow<
                        Integer, DefaultWeightedEdge>(1)
                .getMinimumCostFlow(new MinimumCostFlowProblem.MinimumCostFlowProblemImpl<>(
                        graph,
                        node -> node == SOURCE ? filled : node == SINK ? -filled : 0,
                        edge -> capacities.getOrDefault(edge, 1)));
        return stays.entrySet().stream()
                .filter(stay -> flow.getFlow(stay.getValue()) > 0)
                .collect(Collectors.toMap(Map.Entry::getKey, stay -> graph.getEdgeSource(stay.getValue())));
    }

    private static DefaultWeightedEdge link(Graph<Integer, DefaultWeightedEdge> graph, int from, int to, int cost) {
        graph.addVertex(from);
        graph.addVertex(to);
        DefaultWeightedEdge edge = graph.addEdge(from, to);
        graph.setEdgeWeight(edge, cost);
        return edge;
    }
}
