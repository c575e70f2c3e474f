package cat.placa.castellers.upload;

import cat.placa.access.database.AfterCommit;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The one way out of the queue. */
@ApplicationScoped
public class Outcomes {
    private record Wait(UUID upload, CompletableFuture<Void> recorded) {}

    private final AfterCommit afterCommit;
    private final MeterRegistry metrics;
    private final OutcomeOutbox outbox;
    private final Set<Wait> waits = ConcurrentHashMap.newKeySet();

    Outcomes(AfterCommit afterCommit, MeterRegistry metrics, OutcomeOutbox outbox) {
        this.afterCommit = afterCommit;
        this.metrics = metrics;
        this.outbox = outbox;
    }

    /** Completes once this replica commits the upload's outcome, or after {@code patience}. */
    CompletionStage<Void> await(UUID upload, Duration patience) {
        Wait wait = new Wait(upload, new CompletableFuture<>());
        waits.add(wait);
        return wait.recorded()
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((over, failure) -> waits.remove(wait));
    }

    /** The caller holds the colla's lock. */
    public void record(UploadRow upload, UploadRow.Status outcome) {
        recordAll(Map.of(upload, outcome));
    }

    @Transactional(Transactional.TxType.MANDATORY)
    void recordAll(Map<UploadRow, UploadRow.Status> outcomes) {
        outcomes.forEach(UploadRow::finish);
        List<UUID> ids = outcomes.keySet().stream().map(upload -> upload.id).toList();
        QueuedFile.delete("uploadId in ?1", ids);
        afterCommit.run(() -> {
            waits.stream()
                    .filter(wait -> ids.contains(wait.upload()))
                    .forEach(wait -> wait.recorded().complete(null));
            outcomes.values()
                    .forEach(outcome -> metrics.counter(
                                    "castellers.uploads",
                                    "outcome",
                                    outcome.name().toLowerCase(Locale.ROOT))
                            .increment());
            outbox.wake();
        });
    }
}
