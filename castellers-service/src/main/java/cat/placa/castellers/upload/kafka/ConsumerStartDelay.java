package cat.placa.castellers.upload.kafka;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.reactive.messaging.PublisherDecorator;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;

/** Holds the consumer back until {@link Topics#prepare} has succeeded. */
@ApplicationScoped
class ConsumerStartDelay implements PublisherDecorator {
    private static final Logger LOG = Logger.getLogger(ConsumerStartDelay.class);

    private final Topics topics;

    ConsumerStartDelay(Topics topics) {
        this.topics = topics;
    }

    @Override
    public Multi<? extends Message<?>> decorate(
            Multi<? extends Message<?>> events, List<String> channels, boolean isConnector) {
        if (!channels.contains(UploadConsumer.CHANNEL)) {
            return events;
        }
        return Uni.createFrom()
                .voidItem()
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(topics::prepare)
                .onFailure()
                .invoke(failure ->
                        LOG.warnf("The consumer waits for Kafka: %s", ExceptionUtils.getRootCauseMessage(failure)))
                .onFailure()
                .retry()
                .withBackOff(Duration.ofSeconds(1), Duration.ofSeconds(3))
                .indefinitely()
                .onItem()
                .transformToMulti(resolved -> events);
    }
}
