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

/** Keeps as many people as possible in their earlier places, as a flow in which any other place costs one. */
final class Repair {
    private static final int SOURCE = -1;
    private static final int SINK = -2;

    private Repair() {}

    /** Those of {@code earlier} who stay. Each of them is present, not pinned, and able to take that open place. */
    static Map<Place, Integer> stayers(Openings openings, Map<Place, Integer> earlier) {
        int places = openings.groups().map(openings::need).sum();
        int filled = places - openings.match().missing();
        Graph<Integer, DefaultWeightedEdge> graph = new DirectedWeightedMultigraph<>(DefaultWeightedEdge.class);
        Map<DefaultWeightedEdge, Integer> capacities = new HashMap<>();
        Map<Place, DefaultWeightedEdge> stays = new HashMap<>();
        Set<Integer> veterans = Set.copyOf(earlier.values());
        int[][] candidates = openings.candidates();
        for (int group :
                openings.groups().filter(group -> openings.need(group) > 0).toArray()) {
            int node = SINK - 1 - group;
            capacities.put(link(graph, node, SINK, 0), openings.need(group));
            // However the other places are filled, one of this many newcomers is still free.
            IntStream newcomers = Arrays.stream(candidates[group])
                    .filter(person -> !veterans.contains(person))
                    .limit(places);
            IntStream.concat(Arrays.stream(candidates[group]).filter(veterans::contains), newcomers)
                    .forEach(person -> {
                        if (!graph.containsVertex(person)) {
                            link(graph, SOURCE, person, 0);
                        }
                        Optional<Place> own = openings.open(group).stream()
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
