package cat.placa.castellers.outbox;

import cat.placa.castellers.Settings;
import cat.placa.castellers.topics.Broker;
import cat.placa.castellers.upload.EventDue;
import cat.placa.castellers.upload.FileUploaded;
import cat.placa.castellers.upload.QueuedFile;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;

/** Publishes an event for every queued upload: at once, until Kafka takes it, and again if nothing comes of it. */
@ApplicationScoped
class UploadOutbox {
    private final Relay relay = new Relay("Uploads", this::publishDue);
    private final Broker broker;
    private final Duration republishAfter;

    UploadOutbox(Broker broker, Settings settings) {
        this.broker = broker;
        this.republishAfter = settings.republishAfter();
    }

    @Scheduled(every = "1s")
    void wake() {
        relay.wake();
    }

    void wakeAfterCommit(@Observes(during = TransactionPhase.AFTER_SUCCESS) EventDue due) {
        relay.wake();
    }

    private boolean publishDue() {
        List<FileUploaded> due = due();
        if (!due.isEmpty()) {
            broker.publishUploads(due);
            publishAgainLater(due);
        }
        return due.size() == Broker.BATCH;
    }

    @Transactional
    List<FileUploaded> due() {
        return QueuedFile.due(Broker.BATCH);
    }

    @Transactional
    void publishAgainLater(List<FileUploaded> published) {
        QueuedFile.publishAgainLater(published.stream().map(FileUploaded::id).toList(), republishAfter);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        relay.stop();
    }
}
