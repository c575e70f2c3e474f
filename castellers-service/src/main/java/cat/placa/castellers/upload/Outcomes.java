package cat.placa.castellers.upload;

import cat.placa.access.database.AfterCommit;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Locale;
import java.util.Map;

/** The one way out of the queue. */
@ApplicationScoped
public class Outcomes {
    private final AfterCommit afterCommit;
    private final MeterRegistry metrics;
    private final OutcomeOutbox outbox;

    Outcomes(AfterCommit afterCommit, MeterRegistry metrics, OutcomeOutbox outbox) {
        this.afterCommit = afterCommit;
        this.metrics = metrics;
        this.outbox = outbox;
    }

    /** The caller holds the colla's lock. */
    public void record(UploadRow upload, UploadRow.Status outcome) {
        recordAll(Map.of(upload, outcome));
    }

    @Transactional(Transactional.TxType.MANDATORY)
    void recordAll(Map<UploadRow, UploadRow.Status> outcomes) {
        outcomes.forEach(UploadRow::finish);
        QueuedFile.delete(
                "uploadId in ?1",
                outcomes.keySet().stream().map(upload -> upload.id).toList());
        afterCommit.run(() -> {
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
