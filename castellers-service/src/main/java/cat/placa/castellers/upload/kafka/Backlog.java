package cat.placa.castellers.upload.kafka;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.QueuedFile;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/**
 * The metric of how long the oldest upload has waited: in the database, or still in the topic. A scrape gets the last
 * figures, so that it waits for neither.
 */
@ApplicationScoped
class Backlog {
    private static final String INTERVAL = "${castellers.lag-check-interval}";
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final Duration FETCH_TIME = Duration.ofMillis(500);

    private final Map<String, Object> config;
    private final String topic;
    private @Nullable KafkaConsumer<byte[], byte[]> reader;
    private volatile double secondsInDatabase;
    private volatile double secondsInTopic;

    Backlog(@Identifier("default-kafka-broker") Map<String, Object> connection, Config settings, Settings own) {
        this.topic = own.topics().uploads();
        this.config = new HashMap<>(connection);
        config.keySet().retainAll(ConsumerConfig.configNames());
        settings.getOptionalValue("mp.messaging.incoming.uploads.group.id", String.class)
                .ifPresent(group -> config.put(ConsumerConfig.GROUP_ID_CONFIG, group));
        // It only looks at the consumers' offsets: it never joins their group, and commits nothing.
        config.putAll(Map.of(
                ConsumerConfig.CLIENT_ID_CONFIG,
                "castellers-backlog",
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest",
                ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                "read_committed",
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                1,
                ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG,
                1 << 16,
                ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                (int) TIMEOUT.toMillis()));
    }

    void register(@Observes StartupEvent start, MeterRegistry metrics) {
        Gauge.builder("castellers.oldest.queued", () -> Math.max(secondsInDatabase, secondsInTopic))
                .baseUnit("seconds")
                .register(metrics);
    }

    @Scheduled(every = INTERVAL, delayed = INTERVAL, concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    @Transactional
    void lookAtDatabase() {
        secondsInDatabase = QueuedFile.secondsOfOldest();
    }

    @Scheduled(every = INTERVAL, delayed = INTERVAL, concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void lookAtTopic() {
        try {
            if (reader == null) {
                reader = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
            }
            long now = System.currentTimeMillis();
            secondsInTopic = (now - Math.min(now, oldestUnconsumed(reader))) / 1000.0;
        } catch (KafkaException away) {
            // The last figure stands. The outbox reports an outage.
        }
    }

    /** The earliest timestamp among each partition's next record. Offsets alone would count transaction markers as lag. */
    private long oldestUnconsumed(KafkaConsumer<byte[], byte[]> reader) {
        Set<TopicPartition> all = reader.partitionsFor(topic).stream()
                .map(info -> new TopicPartition(topic, info.partition()))
                .collect(Collectors.toSet());
        Map<TopicPartition, OffsetAndMetadata> committed = reader.committed(all);
        long oldest = Long.MAX_VALUE;
        for (Map.Entry<TopicPartition, Long> end : reader.endOffsets(all).entrySet()) {
            long next = requireNonNullElse(committed.get(end.getKey()), new OffsetAndMetadata(0))
                    .offset();
            if (next < end.getValue()) {
                reader.assign(Set.of(end.getKey()));
                reader.seek(end.getKey(), next);
                for (ConsumerRecord<byte[], byte[]> record : reader.poll(FETCH_TIME)) {
                    oldest = Math.min(oldest, record.timestamp());
                }
            }
        }
        return oldest;
    }
}
