package cat.placa.castellers.ingest;

import cat.placa.castellers.Settings;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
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
    private final ObjectMapper json;
    private final Settings settings;
    private boolean failing;

    Outbox(Broker broker, ObjectMapper json, Settings settings, MeterRegistry metrics) {
        Gauge.builder(
                        "castellers.oldest.queued",
                        () -> QuarkusTransaction.requiringNew().call(QueuedFile::secondsOfOldest))
                .baseUnit("seconds")
                .register(metrics);
        this.broker = broker;
        this.json = json;
        this.settings = settings;
    }

    @Scheduled(every = "1s")
    void wake() {
        relay.execute(this::tryRound);
    }

    private void tryRound() {
        try {
            broker.createTopics();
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
        List<FileUploaded> due = QuarkusTransaction.requiringNew().call(QueuedFile::due);
        if (!due.isEmpty()) {
            broker.publish(due.stream().map(this::record).toList());
            QuarkusTransaction.requiringNew()
                    .run(() -> QueuedFile.publishAgainLater(
                            due.stream().map(FileUploaded::id).toList(), settings.republishAfter()));
        }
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
