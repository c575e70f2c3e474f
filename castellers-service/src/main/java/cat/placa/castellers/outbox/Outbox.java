package cat.placa.castellers.outbox;

import cat.placa.castellers.Settings;
import cat.placa.castellers.topics.Broker;
import cat.placa.castellers.topics.Topics;
import cat.placa.castellers.upload.EventDue;
import cat.placa.castellers.upload.FileUploaded;
import cat.placa.castellers.upload.QueuedFile;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.transaction.Transactional;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;

/** Publishes an event for every queued upload: at once, until Kafka takes it, and again if nothing comes of it. */
@ApplicationScoped
class Outbox {
    private static final Logger LOG = Logger.getLogger(Outbox.class);

    /** One round runs and one waits. That one will see whatever any further call was about. */
    private final ExecutorService relay = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardPolicy());

    private final Broker broker;
    private final Topics topics;
    private final ObjectMapper json;
    private final Settings settings;
    private boolean failing;

    Outbox(Broker broker, Topics topics, ObjectMapper json, Settings settings, MeterRegistry metrics) {
        Gauge.builder("castellers.oldest.queued", this::secondsOfOldest)
                .baseUnit("seconds")
                .register(metrics);
        this.broker = broker;
        this.topics = topics;
        this.json = json;
        this.settings = settings;
    }

    @Scheduled(every = "1s")
    void wake() {
        relay.execute(this::tryRound);
    }

    void wakeAfterCommit(@Observes(during = TransactionPhase.AFTER_SUCCESS) EventDue due) {
        wake();
    }

    private void tryRound() {
        try {
            topics.prepare();
            publishDue();
            if (failing) {
                LOG.info("Uploads are being published again");
            }
            failing = false;
        } catch (RuntimeException e) {
            if (!failing && !relay.isShutdown()) {
                LOG.warnf(
                        "Uploads stay queued for now: %s",
                        e instanceof KafkaException ? e : e.getClass().getName());
            }
            failing = true;
        }
    }

    private void publishDue() {
        List<FileUploaded> due = due();
        if (!due.isEmpty()) {
            broker.publish(due.stream().map(this::record).toList());
            publishAgainLater(due);
        }
    }

    @Transactional
    List<FileUploaded> due() {
        return QueuedFile.due(Broker.BATCH);
    }

    @Transactional
    void publishAgainLater(List<FileUploaded> published) {
        QueuedFile.publishAgainLater(published.stream().map(FileUploaded::id).toList(), settings.republishAfter());
    }

    @Transactional
    double secondsOfOldest() {
        return QueuedFile.secondsOfOldest();
    }

    private ProducerRecord<byte[], byte[]> record(FileUploaded event) {
        return new ProducerRecord<>(settings.topics().uploads(), utf8(event.colla()), utf8(json.valueToTree(event)));
    }

    private static byte[] utf8(Object value) {
        return value.toString().getBytes(StandardCharsets.UTF_8);
    }

    void stop(@Observes ShutdownEvent shutdown) {
        relay.shutdownNow();
    }
}
