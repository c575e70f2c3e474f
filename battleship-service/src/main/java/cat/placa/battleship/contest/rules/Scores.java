package cat.placa.battleship.contest.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/** One score for each fleet, in the same order for every entry. Lower is better. */
public record Scores(List<Integer> byFleet) {
    private static final double UPPER_QUANTILE = 0.975;

    public record Interval(double low, double high) {}

    public double mean() {
        return byFleet.stream().mapToInt(Integer::intValue).average().orElseThrow();
    }

    /** Student's 95% confidence interval of the mean. A single score has none. */
    public Optional<Interval> interval() {
        int count = byFleet.size();
        if (count < 2) {
            return Optional.empty();
        }
        double mean = mean();
        double variance = byFleet.stream()
                        .mapToDouble(score -> (score - mean) * (score - mean))
                        .sum()
                / (count - 1);
        double margin = new TDistribution(null, count - 1).inverseCumulativeProbability(UPPER_QUANTILE)
                * Math.sqrt(variance / count);
        return Optional.of(new Interval(mean - margin, mean + margin));
    }

    /** A paired t-test. Comparing fleet by fleet takes out the luck that both had in common. */
    boolean isClearlyWorseThan(Scores other) {
        Scores differences = new Scores(IntStream.range(0, byFleet.size())
                .mapToObj(fleet -> byFleet.get(fleet) - other.byFleet.get(fleet))
                .toList());
        return differences.interval().filter(interval -> interval.low() > 0).isPresent();
    }

    /**
     * The rank of each, as in 1, 1, 3. Scores share the rank of the best in their group until one is clearly worse than
     * that best, and starts the next group. Comparing with the neighbour instead would chain far-apart scores together.
     */
    public static List<Integer> ranks(List<Scores> bestFirst) {
        List<Integer> ranks = new ArrayList<>();
        int leader = 0;
        for (int place = 0; place < bestFirst.size(); place++) {
            if (bestFirst.get(place).isClearlyWorseThan(bestFirst.get(leader))) {
                leader = place;
            }
            ranks.add(leader + 1);
        }
        return ranks;
    }
}
