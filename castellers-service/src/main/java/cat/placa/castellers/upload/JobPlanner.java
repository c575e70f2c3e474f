package cat.placa.castellers.upload;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Decides which queued uploads start next, so that no file holds up another colla. One thread uses it.
 *
 * <ul>
 *   <li>A colla is in one job at a time, so its uploads keep their order.
 *   <li>Small files share a job, and so a transaction. A quarter of the memory is theirs alone.
 *   <li>A large file is a job of its own. It waits while the rest of the memory is taken, and others pass it.
 *   <li>An upload that has had an attempt is a job of its own, and only one such job runs. So a file that kills the process
 *       does not use up the attempts of those that were beside it the first time.
 * </ul>
 */
final class JobPlanner {
    static final int WORKERS = 4;
    static final int FILES_IN_A_JOB = 100;

    record Job(List<QueuedUpload> uploads, long memory, boolean large) {
        boolean isRetry() {
            return uploads.get(0).attempts() > 0;
        }
    }

    private final long memoryForLarge;
    private final long memoryForASmallJob;
    private final List<Job> running = new ArrayList<>();

    JobPlanner(long memory) {
        this.memoryForLarge = memory * 3 / 4;
        this.memoryForASmallJob = memory / 4 / WORKERS;
    }

    boolean hasFreeWorker() {
        return running.size() < WORKERS;
    }

    Set<UUID> busyColles() {
        return running.stream()
                .flatMap(job -> job.uploads().stream())
                .map(QueuedUpload::colla)
                .collect(Collectors.toSet());
    }

    /** Starts what it can. Each queue is the first uploads of a colla that is not busy, and the longest waiting comes first. */
    List<Job> start(List<List<QueuedUpload>> queues) {
        int before = running.size();
        List<List<QueuedUpload>> small = new ArrayList<>();
        for (List<QueuedUpload> queue : queues) {
            if (canShare(queue.get(0))) {
                small.add(queue.stream().takeWhile(this::canShare).toList());
            } else {
                startAlone(queue.get(0));
            }
        }
        Deque<List<QueuedUpload>> left = new ArrayDeque<>(small);
        while (!left.isEmpty() && hasFreeWorker()) {
            startTogether(left);
        }
        return List.copyOf(running.subList(before, running.size()));
    }

    void finish(Job job) {
        running.remove(job);
    }

    private boolean canShare(QueuedUpload upload) {
        return upload.attempts() == 0 && upload.memory() <= memoryForASmallJob;
    }

    private void startAlone(QueuedUpload upload) {
        Job job = new Job(
                List.of(upload), Math.min(upload.memory(), memoryForLarge), upload.memory() > memoryForASmallJob);
        List<Job> large = running.stream().filter(Job::large).toList();
        boolean fits = !job.large()
                || (large.size() < WORKERS - 1
                        && large.stream().mapToLong(Job::memory).sum() + job.memory() <= memoryForLarge);
        if (hasFreeWorker() && fits && !(job.isRetry() && running.stream().anyMatch(Job::isRetry))) {
            running.add(job);
        }
    }

    /** Fills one job from the front of {@code queues}. The rest of a colla that only partly fits waits for that job to end. */
    private void startTogether(Deque<List<QueuedUpload>> queues) {
        List<QueuedUpload> uploads = new ArrayList<>();
        long memory = 0;
        while (!queues.isEmpty() && hasRoom(uploads, memory, queues.getFirst().get(0))) {
            for (QueuedUpload upload : queues.removeFirst()) {
                if (!hasRoom(uploads, memory, upload)) {
                    break;
                }
                uploads.add(upload);
                memory += upload.memory();
            }
        }
        running.add(new Job(uploads, memory, false));
    }

    private boolean hasRoom(List<QueuedUpload> uploads, long memory, QueuedUpload next) {
        return uploads.size() < FILES_IN_A_JOB && memory + next.memory() <= memoryForASmallJob;
    }
}
