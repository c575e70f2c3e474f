package cat.placa.devkit.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes races happen. */
public final class AtOnce {
    private AtOnce() {}

    /** Runs {@code task} for 0 to {@code count - 1}, each on its own thread, released together. */
    public static <T> List<T> run(int count, IntFunction<T> task) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            CyclicBarrier start = new CyclicBarrier(count);
            List<Callable<T>> calls = IntStream.range(0, count)
                    .<Callable<T>>mapToObj(index -> () -> {
                        start.await();
                        return task.apply(index);
                    })
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> result : threads.invokeAll(calls)) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError("A concurrent task failed", e);
        } finally {
            threads.shutdownNow();
        }
    }
}
