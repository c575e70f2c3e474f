package cat.placa.devkit.benchmark;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.computer.rules.Fleets;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for the one fleet that costs a shooter most. Fleets breed in proportion to how long they survive, and each child
 * has one ship moved.
 */
final class Hider {
    private static final int POPULATION = 800;
    private static final int GENERATIONS = 50;

    /** A fleet that survives this many shots longer has e times the offspring. One game says little, so it is mild. */
    private static final double SHOTS_PER_E_FOLD = 12;

    private static final double MUTATION_RATE = 0.25;
    private static final int FINALISTS = 32;
    private static final int GAMES_PER_ROUND = 60;

    private final Rules rules;
    private final ToIntFunction<List<Ship>> shotsToSink;
    private final RandomGenerator random;

    Hider(Rules rules, ToIntFunction<List<Ship>> shotsToSink, RandomGenerator random) {
        this.rules = rules;
        this.shotsToSink = shotsToSink;
        this.random = random;
    }

    List<Ship> bestFleet() {
        List<List<Ship>> fleets = Stream.generate(() -> Fleets.random(rules, random))
                .limit(POPULATION)
                .toList();
        for (int generation = 0; generation < GENERATIONS; generation++) {
            fleets = offspring(fleets);
        }
        List<List<Ship>> finalists = fleets.stream().distinct().limit(FINALISTS).toList();
        for (int games = GAMES_PER_ROUND; finalists.size() > 1; games *= 2) {
            finalists = betterHalf(finalists, games);
        }
        return finalists.get(0);
    }

    private List<List<Ship>> offspring(List<List<Ship>> fleets) {
        double[] shares = fleets.stream()
                .mapToDouble(fleet -> Math.exp(shotsToSink.applyAsInt(fleet) / SHOTS_PER_E_FOLD))
                .toArray();
        Arrays.parallelPrefix(shares, Double::sum);
        return random.doubles(POPULATION, 0, shares[POPULATION - 1])
                .mapToObj(drawn -> fleets.get(-Arrays.binarySearch(shares, drawn) - 1))
                .map(parent -> random.nextDouble() < MUTATION_RATE ? withOneShipMoved(parent) : parent)
                .toList();
    }

    private List<Ship> withOneShipMoved(List<Ship> fleet) {
        List<Ship> child = new ArrayList<>(fleet);
        int moved = random.nextInt(fleet.size());
        child.set(moved, Fleets.random(rules, random).get(moved));
        try {
            rules.requireLegal(child);
            return child;
        } catch (RuleException clash) {
            return withOneShipMoved(fleet);
        }
    }

    private List<List<Ship>> betterHalf(List<List<Ship>> fleets, int games) {
        Map<List<Ship>, Integer> shots = fleets.stream()
                .collect(Collectors.toMap(
                        fleet -> fleet,
                        fleet -> IntStream.range(0, games)
                                .map(game -> shotsToSink.applyAsInt(fleet))
                                .sum()));
        return fleets.stream()
                .sorted(Comparator.comparing(shots::get).reversed())
                .limit(fleets.size() / 2)
                .toList();
    }
}
