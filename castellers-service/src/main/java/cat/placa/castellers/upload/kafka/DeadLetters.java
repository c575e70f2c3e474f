package cat.placa.castellers.upload.kafka;

import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.UnusableEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.header.Header;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sets an event aside, as it came, with the reason in its headers. */
@Singleton
@Startup // So that the counter is seen at 0, without which its first step is no increase.
class DeadLetters {
    private static final Logger LOG = Logger.getLogger(DeadLetters.class);
    private static final String PREFIX = "dead-letter-";
    private static final int KEPT_OF_OVERSIZED = 1024;
    private static final int HEADERS_OF_OVERSIZED = 100;

    private final Broker broker;
    private final String topic;
    private final Counter sent;

    DeadLetters(Broker broker, Settings settings, MeterRegistry metrics) {
        this.sent = metrics.counter("castellers.dead.letters");
        this.broker = broker;
        this.topic = settings.topics().deadLetters();
    }

    /** The record's own time, unless it is a dead letter that has been sent again. */
    static Instant firstTimeOf(ConsumerRecord<byte[], byte[]> record) {
        return Instant.ofEpochMilli(Optional.ofNullable(record.headers().lastHeader(PREFIX + "timestamp"))
                .map(Header::value)
                .map(value -> new String(value, StandardCharsets.UTF_8))
                .filter(millis -> millis.matches("\\d{1,15}"))
                .map(Long::valueOf)
                .orElse(record.timestamp()));
    }

    /** Returns once Kafka has the dead letter. */
    void send(ConsumerRecord<byte[], byte[]> record, UnusableEvent why) {
        try {
            broker.publishDeadLetter(letter(record, why, Integer.MAX_VALUE, Integer.MAX_VALUE));
        } catch (RecordTooLargeException e) {
            // The headers say where the whole record is.
            ProducerRecord<byte[], byte[]> shortened = letter(record, why, KEPT_OF_OVERSIZED, HEADERS_OF_OVERSIZED);
            addHeader(shortened, "truncated", true);
            broker.publishDeadLetter(shortened);
        }
        sent.increment();
        LOG.warnf(
                "Offset %d of partition %d is a dead letter: %s",
                record.offset(), record.partition(), why.getMessage());
    }

    private ProducerRecord<byte[], byte[]> letter(
            ConsumerRecord<byte[], byte[]> source, UnusableEvent why, int mostBytes, int mostHeaders) {
        ProducerRecord<byte[], byte[]> letter =
                new ProducerRecord<>(topic, cut(source.key(), mostBytes), cut(source.value(), mostBytes));
        Stream.of(source.headers().toArray())
                .filter(header ->
                        !header.key().startsWith(PREFIX) && header.key().length() <= mostBytes)
                .limit(mostHeaders)
                .forEach(header -> letter.headers().add(header.key(), cut(header.value(), mostBytes)));
        addHeader(letter, "code", why.code());
        addHeader(letter, "reason", String.valueOf(why.getMessage()));
        addHeader(letter, "topic", source.topic());
        addHeader(letter, "partition", source.partition());
        addHeader(letter, "offset", source.offset());
        addHeader(letter, "timestamp", firstTimeOf(source).toEpochMilli());
        return letter;
    }

    private static void addHeader(ProducerRecord<byte[], byte[]> letter, String name, Object value) {
        letter.headers().add(PREFIX + name, value.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static byte @Nullable [] cut(byte @Nullable [] bytes, int most) {
        return bytes == null || bytes.length <= most ? bytes : Arrays.copyOf(bytes, most);
    }
}
