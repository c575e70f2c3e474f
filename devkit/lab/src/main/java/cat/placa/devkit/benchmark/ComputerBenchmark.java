package cat.placa.devkit.benchmark;

import cat.placa.battleship.board.Board;
import cat.placa.battleship.board.Orientation;
import cat.placa.battleship.board.Ship;
import cat.placa.battleship.computer.Fleets;
import cat.placa.battleship.computer.Level;
import cat.placa.battleship.computer.SearchBudget;
import cat.placa.battleship.game.Preset;
import cat.placa.battleship.game.Report;
import cat.placa.battleship.game.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How many shots the hard computer needs. */
final class ComputerBenchmark {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    /** The seeds are far from those that the computer was tuned on, so that tuning does not flatter the result. */
    private static final int FIRST_SEED = 1_000_000;

    private ComputerBenchmark() {}

    static void run() {
        play("Uniform fleets", 30_000, ships -> true);
        play("Fleets along the edges", 2_000, ships -> ships.stream().allMatch(ComputerBenchmark::liesAlongAnEdge));
    }

    private static void play(String name, int games, Predicate<List<Ship>> wanted) {
        DoubleStream.Builder moveSeconds = DoubleStream.builder();
        double[] shots = IntStream.range(FIRST_SEED, FIRST_SEED + games)
                .mapToDouble(seed -> {
                    RandomGenerator random = new SplittableRandom(seed);
                    Board board = Board.with(
                            CLASSIC.size(),
                            Stream.generate(() -> Fleets.random(CLASSIC, random))
                                    .filter(wanted)
                                    .findFirst()
                                    .orElseThrow());
                    List<Report> reports = new ArrayList<>();
                    while (!board.isFleetSunk()) {
                        moveSeconds.add(Measure.seconds(() -> reports.add(
                                Report.of(board, Level.HARD.aim(CLASSIC, reports, random, new SearchBudget())))));
                    }
                    return reports.size();
                })
                .toArray();
        double mean = Arrays.stream(shots).average().orElseThrow();
        double variance = Arrays.stream(shots)
                        .map(count -> (count - mean) * (count - mean))
                        .sum()
                / (games - 1);
        System.out.printf(
                "  %s, %d games: %.2f shots, standard error %.2f; p99 %.2f ms a move%n",
                name,
                games,
                mean,
                Math.sqrt(variance / games),
                1000 * Measure.percentile(moveSeconds.build().toArray(), 99));
    }

    private static boolean liesAlongAnEdge(Ship ship) {
        int line = ship.orientation() == Orientation.HORIZONTAL ? ship.y() : ship.x();
        return line == 0 || line == CLASSIC.size() - 1;
    }
}
