package cat.placa.castellers.ingest;

import cat.placa.castellers.Settings;
import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Writes to Kafka. It connects at first use, because the service must start while Kafka's name does not even resolve. */
@ApplicationScoped
class Broker {
    private static final int TIMEOUT_MILLIS = 3000;

    private final Map<String, Object> connection;
    private final Settings.Topics topics;
    private @Nullable Producer<byte[], byte[]> producer;
    private volatile boolean topicsExist;

    Broker(@Identifier("default-kafka-broker") Map<String, Object> connection, Settings settings) {
        this.connection = connection;
        this.topics = settings.topics();
    }

    /** Returns once every in-sync replica has every record. */
    void publish(List<ProducerRecord<byte[], byte[]>> records) {
        createTopics();
        try {
            List<Future<RecordMetadata>> acknowledgements = new ArrayList<>();
            for (ProducerRecord<byte[], byte[]> record : records) {
                Future<RecordMetadata> acknowledgement = producer().send(record);
                acknowledgements.add(acknowledgement);
                // A send that timed out has blocked, and so would each of the rest.
                if (acknowledgement.isDone()) {
                    await(acknowledgement);
                }
            }
            acknowledgements.forEach(Broker::await);
        } catch (KafkaException e) {
            // The cluster may come back empty.
            topicsExist = false;
            throw e;
        }
    }

    /** Throws while no broker's name resolves. */
    void requireAddress() {
        producer();
    }

    /** Creates the topics that are missing, with their partitions and retention. */
    void createTopics() {
        if (topicsExist || !topics.create()) {
            return;
        }
        Map<String, Object> config = configFor(AdminClientConfig.configNames());
        config.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        try (Admin admin = Admin.create(config)) {
            admin.createTopics(List.of(topic(topics.uploads(), topics.partitions()), topic(topics.deadLetters(), 1)))
                    .values()
                    .values()
                    .forEach(Broker::awaitCreation);
        }
        topicsExist = true;
    }

    private NewTopic topic(String name, int partitions) {
        // Kafka deletes only closed segments, so a quiet topic has to close them by age.
        long segmentMillis =
                Math.min(topics.retention().toMillis(), Duration.ofHours(1).toMillis());
        return new NewTopic(name, Optional.of(partitions), Optional.empty())
                .configs(Map.of(
                        "retention.ms",
                        String.valueOf(topics.retention().toMillis()),
                        "segment.ms",
                        String.valueOf(segmentMillis)));
    }

    private synchronized Producer<byte[], byte[]> producer() {
        if (producer == null) {
            Map<String, Object> config = configFor(ProducerConfig.configNames());
            config.put(ProducerConfig.ACKS_CONFIG, "all");
            config.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
            config.put(ProducerConfig.LINGER_MS_CONFIG, 0);
            config.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, TIMEOUT_MILLIS);
            config.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 2 * TIMEOUT_MILLIS);
            producer = new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        }
        return producer;
    }

    private Map<String, Object> configFor(Set<String> knownNames) {
        Map<String, Object> config = new HashMap<>(connection);
        config.keySet().retainAll(knownNames);
        config.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        return config;
    }

    private static void awaitCreation(Future<?> creation) {
        try {
            await(creation);
        } catch (TopicExistsException | AuthorizationException expected) {
            // Another replica or the operator has made it.
        }
    }

    private static void await(Future<?> result) {
        try {
            result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new KafkaException(e);
        }
    }

    @PreDestroy
    synchronized void close() {
        if (producer != null) {
            producer.close(Duration.ZERO);
        }
    }
}
