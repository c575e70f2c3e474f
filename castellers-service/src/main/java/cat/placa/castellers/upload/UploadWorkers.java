package cat.placa.castellers.upload;

import cat.placa.access.database.DatabaseOutage;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.tracing.Step;
import cat.placa.castellers.upload.tracing.UploadSpans;
import cat.placa.castellers.upload.tracing.UploadTracing;
import cat.placa.http.problem.RedactedException;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Works off the queued uploads of the colles whose events this replica has consumed, and those that are overdue. What it
 * has not finished when it stops is still in the database, where any replica finds it.
 */
@ApplicationScoped
public class UploadWorkers {
    private static final Logger LOG = Logger.getLogger(UploadWorkers.class);
    private static final long PAUSE_AFTER_FAILURE_MILLIS = 1000;
    private static final long PAUSE_WHILE_TAKEN_MILLIS = 200;

    /** The planner and {@link #waiting} belong to this one thread, and so need no locks. */
    private final ScheduledExecutorService dispatcher =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

    private final ExecutorService workers = Executors.newFixedThreadPool(JobPlanner.WORKERS);
    private final Set<UUID> waiting = new LinkedHashSet<>();
    private final JobPlanner planner;
    private final Ingestion ingestion;
    private final UploadTracing tracing;
    private final Duration overdueAfter;
    private boolean dispatchIsDue;

    UploadWorkers(Ingestion ingestion, UploadTracing tracing, Settings settings) {
        this.tracing = tracing;
        this.ingestion = ingestion;
        this.overdueAfter = settings.overdueAfter();
        this.planner = new JobPlanner(settings.readingMemory().asLongValue());
    }

    /** Has these colles' queued uploads processed soon. */
    public void workOn(Collection<UUID> colles) {
        dispatcher.execute(() -> {
            waiting.addAll(colles);
            dispatchIn(0);
        });
    }

    /** Kafka may be away, an open transaction may block the partition, or the replica that had the event may be gone. */
    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    @Transactional
    void workOnOverdue() {
        workOn(QueuedFile.overdueColles(overdueAfter));
    }

    private void dispatchIn(long millis) {
        if (!dispatchIsDue) {
            dispatchIsDue = true;
            var unused = dispatcher.schedule(this::dispatch, millis, TimeUnit.MILLISECONDS);
        }
    }

    private void dispatch() {
        dispatchIsDue = false;
        Set<UUID> busy = planner.busyColles();
        List<UUID> idle =
                waiting.stream().filter(colla -> !busy.contains(colla)).toList();
        if (idle.isEmpty() || !planner.hasFreeWorker()) {
            return;
        }
        try {
            Map<UUID, List<QueuedUpload>> queues = queuesOf(idle);
            idle.stream().filter(colla -> !queues.containsKey(colla)).forEach(waiting::remove);
            planner.start(idle.stream()
                            .map(queues::get)
                            .filter(Objects::nonNull)
                            .toList())
                    .forEach(job -> workers.execute(() -> run(job)));
        } catch (RuntimeException e) {
            if (!DatabaseOutage.explains(e) && !workers.isShutdown()) {
                LOG.error("The queue of uploads could not be read", new RedactedException(e));
            }
            dispatchIn(PAUSE_AFTER_FAILURE_MILLIS);
        }
    }

    @Transactional
    Map<UUID, List<QueuedUpload>> queuesOf(List<UUID> colles) {
        return QueuedUpload.firstOf(colles, JobPlanner.FILES_IN_A_JOB);
    }

    private void run(JobPlanner.Job job) {
        long pause = PAUSE_AFTER_FAILURE_MILLIS;
        try {
            List<QueuedUpload> claimed = ingestion.claim(job.uploads());
            if (!claimed.isEmpty()) {
                attempt(claimed);
            }
            pause = claimed.isEmpty() ? PAUSE_WHILE_TAKEN_MILLIS : 0;
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            if (!workers.isShutdown() && (!DatabaseOutage.explains(e) || DatabaseOutage.isTimeout(e))) {
                LOG.errorf(
                        new RedactedException(e),
                        "An attempt at the uploads %s failed",
                        QueuedUpload.idsOf(job.uploads()));
            }
        } finally {
            var unused = dispatcher.schedule(() -> finish(job), pause, TimeUnit.MILLISECONDS);
        }
    }

    private void attempt(List<QueuedUpload> claimed) throws InterruptedException {
        try (UploadSpans spans = tracing.resume(Step.INGEST, QueuedUpload.idsOf(claimed))) {
            ingestion.attempt(claimed);
            spans.succeed();
        }
    }

    /** The job's colles may have more, and go to the back of the line with it. */
    private void finish(JobPlanner.Job job) {
        planner.finish(job);
        for (QueuedUpload upload : job.uploads()) {
            waiting.remove(upload.colla());
            waiting.add(upload.colla());
        }
        dispatchIn(0);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        workers.shutdownNow();
        dispatcher.shutdownNow();
    }
}
