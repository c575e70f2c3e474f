package cat.placa.castellers.topics;

import cat.placa.castellers.Settings;
import cat.placa.castellers.upload.FileUploaded;
import cat.placa.castellers.upload.UploadFinished;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.enterprise.context.ApplicationScoped;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Writes to Kafka. Each method returns once every in-sync replica has every record. */
@ApplicationScoped
public class Broker {
    /** The most events that one call may publish. */
    public static final int BATCH = 200;

    private final MutinyEmitter<ProducerRecord<byte[], byte[]>> records;

    /** A producer of its own, since waiting for a topic that is missing or forbidden blocks a producer. */
    private final MutinyEmitter<ProducerRecord<byte[], byte[]>> outcomes;

    private final Topics topics;
    private final Settings.Topics names;
    private final ObjectMapper json;

    Broker(
            @Channel("records") @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 2 * BATCH)
                    MutinyEmitter<ProducerRecord<byte[], byte[]>> records,
            @Channel("outcomes") @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 2 * BATCH)
                    MutinyEmitter<ProducerRecord<byte[], byte[]>> outcomes,
            Topics topics,
            Settings settings,
            ObjectMapper json) {
        this.records = records;
        this.outcomes = outcomes;
        this.topics = topics;
        this.names = settings.topics();
        this.json = json;
    }

    public void publishUploads(List<FileUploaded> events) {
        publish(
                records,
                events.stream()
                        .map(event -> record(names.uploads(), event.colla(), event))
                        .toList());
    }

    public void publishOutcomes(List<UploadFinished> events) {
        publish(
                outcomes,
                events.stream()
                        .map(event -> record(names.outcomes(), event.colla(), event))
                        .toList());
    }

    void publishDeadLetter(ProducerRecord<byte[], byte[]> letter) {
        publish(records, List.of(letter));
    }

    private ProducerRecord<byte[], byte[]> record(String topic, UUID key, Object event) {
        return new ProducerRecord<>(
                topic,
                key.toString().getBytes(StandardCharsets.UTF_8),
                json.valueToTree(event).toString().getBytes(StandardCharsets.UTF_8));
    }

    private void publish(
            MutinyEmitter<ProducerRecord<byte[], byte[]>> emitter, List<ProducerRecord<byte[], byte[]>> batch) {
        topics.prepare();
        try {
            // While Kafka is away each send blocks for seconds, so the first goes alone.
            emitter.sendAndAwait(batch.get(0));
            Multi.createFrom()
                    .iterable(batch)
                    .skip()
                    .first(1)
                    .onItem()
                    .transformToUni(emitter::send)
                    .merge(BATCH)
                    .collect()
                    .last()
                    .await()
                    .indefinitely();
        } catch (RuntimeException e) {
            // The cluster may come back empty.
            topics.prepareAgain();
            throw e;
        }
    }
}
