package cat.placa.castellers.topics;

import cat.placa.access.DatabaseOutage;
import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.FileUploaded;
import cat.placa.castellers.upload.Ingestion;
import cat.placa.castellers.upload.UnusableEvent;
import cat.placa.http.RedactedException;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/** Takes events from the topic. It never fails one: the connector would stop for good, or dead-letter a good file. */
@ApplicationScoped
class UploadConsumer {
    static final String CHANNEL = "uploads";
    private static final Logger LOG = Logger.getLogger(UploadConsumer.class);

    private final Ingestion ingestion;
    private final DeadLetters deadLetters;
    private final long maxInlineBytes;

    UploadConsumer(Ingestion ingestion, DeadLetters deadLetters, Settings settings) {
        this.maxInlineBytes = settings.maxInlineSize().asLongValue();
        this.ingestion = ingestion;
        this.deadLetters = deadLetters;
    }

    @Incoming(CHANNEL)
    Uni<Void> consume(ConsumerRecord<byte[], byte[]> record) {
        return Uni.createFrom()
                .voidItem()
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(() -> handle(record))
                .onFailure()
                .invoke(failure -> LOG.warnf(
                        "Offset %d of partition %d waits for %s",
                        record.offset(), record.partition(), awaited(failure)))
                .onFailure()
                .retry()
                .withBackOff(Duration.ofMillis(200), Duration.ofSeconds(3))
                .indefinitely();
    }

    private void handle(ConsumerRecord<byte[], byte[]> record) {
        try {
            ReceivedEvent received = new ReceivedEvent(record.value(), record.timestamp());
            if (ingestion.admit(received.event(), () -> received.inlineFile(maxInlineBytes))) {
                process(received.event());
            }
        } catch (UnusableEvent unusable) {
            deadLetters.send(record, unusable);
        }
    }

    private void process(FileUploaded event) {
        try {
            ingestion.process(event);
        } catch (RuntimeException e) {
            if (DatabaseOutage.explains(e)) {
                throw e;
            }
            // It is stored, so the outbox publishes it again later, and the events behind it need not wait.
            LOG.errorf(new RedactedException(e), "The upload %s failed and stays queued", event.id());
        }
    }

    private static String awaited(Throwable failure) {
        return DatabaseOutage.explains(failure)
                ? "the database"
                : "another try after " + failure.getClass().getName();
    }
}
