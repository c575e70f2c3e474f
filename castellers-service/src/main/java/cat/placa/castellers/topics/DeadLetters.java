package cat.placa.castellers.topics;

import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.UnusableEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sets an event aside, as it came, with the reason in its headers. */
@Singleton
class DeadLetters {
    private static final Logger LOG = Logger.getLogger(DeadLetters.class);
    private static final int KEPT_OF_OVERSIZED = 1024;

    private final Broker broker;
    private final String topic;
    private final Counter sent;

    DeadLetters(Broker broker, Settings settings, MeterRegistry metrics) {
        this.sent = metrics.counter("castellers.dead.letters");
        this.broker = broker;
        this.topic = settings.topics().deadLetters();
    }

    /** Returns once Kafka has the dead letter. */
    void send(ConsumerRecord<byte[], byte[]> record, UnusableEvent why) {
        try {
            broker.publish(List.of(explained(new ProducerRecord<>(topic, record.key(), record.value()), record, why)));
        } catch (RecordTooLargeException e) {
            // The headers tipped it over the limit. They say where the whole record is.
            ProducerRecord<byte[], byte[]> opening =
                    new ProducerRecord<>(topic, opening(record.key()), opening(record.value()));
            addHeader(opening, "truncated", true);
            broker.publish(List.of(explained(opening, record, why)));
        }
        sent.increment();
        LOG.warnf(
                "Offset %d of partition %d is a dead letter: %s",
                record.offset(), record.partition(), why.getMessage());
    }

    private static ProducerRecord<byte[], byte[]> explained(
            ProducerRecord<byte[], byte[]> letter, ConsumerRecord<byte[], byte[]> source, UnusableEvent why) {
        addHeader(letter, "code", why.code());
        addHeader(letter, "reason", String.valueOf(why.getMessage()));
        addHeader(letter, "topic", source.topic());
        addHeader(letter, "partition", source.partition());
        addHeader(letter, "offset", source.offset());
        return letter;
    }

    private static void addHeader(ProducerRecord<byte[], byte[]> letter, String name, Object value) {
        letter.headers().add("dead-letter-" + name, value.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static byte @Nullable [] opening(byte @Nullable [] bytes) {
        return bytes == null ? null : Arrays.copyOf(bytes, Math.min(bytes.length, KEPT_OF_OVERSIZED));
    }
}
