package cat.placa.castellers.topics;

import cat.placa.castellers.Settings;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;

/** Creates the topics that are missing, with their partitions and retention. */
@ApplicationScoped
public class Topics {
    private static final int TIMEOUT_MILLIS = 3000;

    private final Map<String, Object> config;
    private final Settings.Topics settings;
    private volatile boolean prepared;

    Topics(@Identifier("default-kafka-broker") Map<String, Object> connection, Settings settings) {
        this.settings = settings.topics();
        this.config = new HashMap<>(connection);
        config.keySet().retainAll(AdminClientConfig.configNames());
        config.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        config.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
    }

    /**
     * Also throws while no broker's name resolves. A channel must not be used before then: the connector tries once to
     * create its client, and never again.
     */
    public void prepare() {
        if (prepared) {
            return;
        }
        try (Admin admin = Admin.create(config)) {
            if (settings.create()) {
                admin.createTopics(List.of(
                                topic(settings.uploads(), settings.partitions()), topic(settings.deadLetters(), 1)))
                        .values()
                        .values()
                        .forEach(Topics::awaitCreation);
            }
        }
        prepared = true;
    }

    void prepareAgain() {
        prepared = false;
    }

    private NewTopic topic(String name, int partitions) {
        // Kafka deletes only closed segments, so a quiet topic has to close them by age.
        long segmentMillis =
                Math.min(settings.retention().toMillis(), Duration.ofHours(1).toMillis());
        return new NewTopic(name, Optional.of(partitions), Optional.empty())
                .configs(Map.of(
                        "retention.ms",
                        String.valueOf(settings.retention().toMillis()),
                        "segment.ms",
                        String.valueOf(segmentMillis)));
    }

    private static void awaitCreation(KafkaFuture<Void> creation) {
        try {
            Uni.createFrom()
                    .completionStage(creation.toCompletionStage())
                    .await()
                    .indefinitely();
        } catch (TopicExistsException | AuthorizationException expected) {
            // Another replica or the operator has made it.
        }
    }
}
