package cat.placa.castellers.ingest;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.reactive.messaging.PublisherDecorator;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Holds the consumer back until Kafka's name resolves. The connector tries once to create it, and then never again. */
@ApplicationScoped
class PatientStart implements PublisherDecorator {
    private final Broker broker;

    PatientStart(Broker broker) {
        this.broker = broker;
    }

    @Override
    public Multi<? extends Message<?>> decorate(
            Multi<? extends Message<?>> events, List<String> channels, boolean isConnector) {
        return Uni.createFrom()
                .voidItem()
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(broker::requireAddress)
                .onFailure()
                .retry()
                .withBackOff(Duration.ofSeconds(1), Duration.ofSeconds(3))
                .indefinitely()
                .onItem()
                .transformToMulti(resolved -> events);
    }
}
