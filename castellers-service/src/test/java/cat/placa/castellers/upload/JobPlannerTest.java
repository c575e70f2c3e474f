package cat.placa.castellers.upload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobPlannerTest {
    private static final int LARGE = 10 << 20;

    private final JobPlanner planner = new JobPlanner(160 << 20);

    @Test
    void aSmallFilePassesLargeOnesThatWaitForMemory() {
        List<List<QueuedUpload>> queues = Stream.of(LARGE, LARGE, LARGE, 500_000, 10_000)
                .map(bytes -> queue(0, bytes))
                .toList();

        assertThat(sizes(planner.start(queues))).containsExactly(List.of(LARGE), List.of(10_000));
    }

    @Test
    void largeFilesRunSideBySideWhileTheyFitButLeaveAWorkerFree() {
        List<List<QueuedUpload>> queues =
                Stream.generate(() -> queue(0, 300_000)).limit(5).toList();

        assertThat(planner.start(queues)).hasSize(3);
        assertThat(planner.start(List.of(queue(0, 100)))).hasSize(1);
    }

    @Test
    void memoryIsFreeAgainWhenAJobEnds() {
        JobPlanner.Job first = planner.start(List.of(queue(0, LARGE))).get(0);
        assertThat(planner.start(List.of(queue(0, LARGE)))).isEmpty();

        planner.finish(first);
        assertThat(planner.start(List.of(queue(0, LARGE)))).hasSize(1);
    }

    @Test
    void smallFilesShareAJobButNoneOvertakesInItsColla() {
        assertThat(sizes(planner.start(List.of(queue(0, 1, 2, LARGE, 3), queue(0, 4)))))
                .containsExactly(List.of(1, 2, 4));
    }

    @Test
    void secondAttemptsRunOneAtATimeAndHoldUpNoFirstOne() {
        assertThat(sizes(planner.start(List.of(queue(1, 1, 2), queue(1, 3), queue(0, 4)))))
                .containsExactly(List.of(1), List.of(4));
    }

    private static List<QueuedUpload> queue(int attempts, int... bytes) {
        UUID colla = UUID.randomUUID();
        return IntStream.of(bytes)
                .mapToObj(size -> new QueuedUpload(UUID.randomUUID(), colla, size, false, attempts, 0))
                .toList();
    }

    private static List<List<Integer>> sizes(List<JobPlanner.Job> jobs) {
        return jobs.stream()
                .map(job -> job.uploads().stream().map(QueuedUpload::bytes).toList())
                .toList();
    }
}
