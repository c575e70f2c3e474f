package cat.placa.castellers.upload.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.TestServers;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Another system that uses the topics. */
record TopicClient(String topic) {
    static String event(UUID id, String colla, String file) {
        return event(id, colla, file, Map.of());
    }

    static String event(UUID id, String colla, String file, Map<String, Object> more) {
        String content = Base64.getEncoder().encodeToString(file.getBytes(StandardCharsets.UTF_8));
        Map<String, Object> fields =
                new HashMap<>(Map.of("id", id, "colla", colla, "filename", "colla.txt", "contentBase64", content));
        fields.putAll(more);
        return new ObjectMapper().valueToTree(fields).toString();
    }

    static Producer<String, String> producer(Map<String, Object> settings) {
        Map<String, Object> config =
                new HashMap<>(Map.of("bootstrap.servers", TestServers.kafka(), "max.request.size", 2 << 20));
        config.putAll(settings);
        return new KafkaProducer<>(config, new StringSerializer(), new StringSerializer());
    }

    void publish(String key, String... values) {
        publishWith(key, Map.of(), values);
    }

    void publishWith(String key, Map<String, String> headers, String... values) {
        try (Producer<String, String> producer = producer(Map.of())) {
            for (String value : values) {
                ProducerRecord<String, String> record = new ProducerRecord<>(topic, key, value);
                headers.forEach((name, text) -> record.headers().add(name, text.getBytes(StandardCharsets.UTF_8)));
                assertThat(producer.send(record)).succeedsWithin(Duration.ofMinutes(1));
            }
        }
    }

    List<ConsumerRecord<String, String>> records(String key) {
        return read(topic, key);
    }

    List<ConsumerRecord<String, String>> deadLetters(String key) {
        return read(topic + ".dlq", key);
    }

    static String header(ConsumerRecord<String, String> record, String name) {
        return new String(record.headers().lastHeader("dead-letter-" + name).value(), StandardCharsets.UTF_8);
    }

    private static List<ConsumerRecord<String, String>> read(String topic, String key) {
        Map<String, Object> config = Map.of(
                "bootstrap.servers", TestServers.kafka(), "auto.offset.reset", "earliest", "fetch.max.wait.ms", 10);
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList());
            Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
            return records.stream().filter(record -> key.equals(record.key())).toList();
        }
    }
}
