package cat.placa.castellers.topics;

import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Writes to Kafka. It connects at first use, because the service must start while Kafka's name does not even resolve. */
@ApplicationScoped
public class Broker {
    private static final String CHANNEL = "records";

    /** The most records that one call may publish. */
    public static final int BATCH = 200;

    private final MutinyEmitter<ProducerRecord<byte[], byte[]>> emitter;
    private final Topics topics;

    Broker(
            @Channel(CHANNEL) @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 2 * BATCH)
                    MutinyEmitter<ProducerRecord<byte[], byte[]>> emitter,
            Topics topics) {
        this.emitter = emitter;
        this.topics = topics;
    }

    /** Returns once every in-sync replica has every record. */
    public void publish(List<ProducerRecord<byte[], byte[]>> records) {
        topics.prepare();
        try {
            // While Kafka is away each send blocks for seconds, so the first goes alone.
            emitter.sendAndAwait(records.get(0));
            Multi.createFrom()
                    .iterable(records)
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
