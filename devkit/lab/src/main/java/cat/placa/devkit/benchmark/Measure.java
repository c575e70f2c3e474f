package cat.placa.devkit.benchmark;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

final class Measure {
    private Measure() {}

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Returns each candidate's median after warming up. They take turns, so that noise affects them all alike. */
    static double[] medians(int warmUps, int rounds, DoubleSupplier... candidates) {
        double[][] samples = new double[candidates.length][rounds];
        for (int round = -warmUps; round < rounds; round++) {
            for (int candidate = 0; candidate < candidates.length; candidate++) {
                samples[candidate][Math.max(0, round)] = candidates[candidate].getAsDouble();
            }
        }
        return Arrays.stream(samples).mapToDouble(own -> percentile(own, 50)).toArray();
    }

    static double[] medianSeconds(int warmUps, int rounds, Runnable... candidates) {
        return medians(
                warmUps,
                rounds,
                Stream.of(candidates)
                        .<DoubleSupplier>map(work -> () -> seconds(work))
                        .toArray(DoubleSupplier[]::new));
    }

    static double percentile(double[] samples, int percent) {
        return Arrays.stream(samples)
                .sorted()
                .skip((samples.length - 1L) * percent / 100)
                .findFirst()
                .orElseThrow();
    }

    /** Stops the benchmark on a wrong answer, since its timing would mean nothing. */
    static void require(boolean condition, String what) {
        if (!condition) {
            throw new IllegalStateException("Expected " + what);
        }
    }
}
