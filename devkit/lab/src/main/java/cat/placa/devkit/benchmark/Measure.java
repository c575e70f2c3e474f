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

    /** The median of each rival, after rounds to warm up. They take turns, so that a noisy moment hits them all. */
    static double[] medians(int warmUps, int rounds, DoubleSupplier... rivals) {
        double[][] samples = new double[rivals.length][rounds];
        for (int round = -warmUps; round < rounds; round++) {
            for (int rival = 0; rival < rivals.length; rival++) {
                samples[rival][Math.max(0, round)] = rivals[rival].getAsDouble();
            }
        }
        return Arrays.stream(samples).mapToDouble(own -> percentile(own, 50)).toArray();
    }

    static double[] medianSeconds(int warmUps, int rounds, Runnable... rivals) {
        return medians(
                warmUps,
                rounds,
                Stream.of(rivals)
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

    /** A fast wrong answer is no result. */
    static void require(boolean condition, String what) {
        if (!condition) {
            throw new IllegalStateException("Expected " + what);
        }
    }
}
