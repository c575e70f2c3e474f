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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Creates the topics that are missing, with their partitions and retention. */
@ApplicationScoped
class Topics {
    private static final Logger LOG = Logger.getLogger(Topics.class);
    private static final int TIMEOUT_MILLIS = 3000;

    private final Map<String, Object> config;
    private final Settings.Topics settings;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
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
    void prepare() {
        if (prepared) {
            return;
        }
        try (Admin admin = Admin.create(config)) {
            if (settings.create()) {
                create(admin, settings.uploads(), settings.partitions());
                create(admin, settings.deadLetters(), 1);
                create(admin, settings.outcomes(), settings.partitions());
            }
        }
        prepared = true;
    }

    void prepareAgain() {
        prepared = false;
    }

    private void create(Admin admin, String name, int partitions) {
        NewTopic topic = new NewTopic(name, Optional.of(partitions), Optional.empty());
        String retention = String.valueOf(settings.retention().toMillis());
        // Kafka deletes only closed segments, so a quiet topic has to close them by age. Some managed brokers refuse
        // that setting.
        String segment = String.valueOf(
                Math.min(settings.retention().toMillis(), Duration.ofHours(1).toMillis()));
        refusal(admin, topic.configs(Map.of("retention.ms", retention, "segment.ms", segment)))
                .flatMap(refused -> refusal(admin, topic.configs(Map.of("retention.ms", retention))))
                .filter(refused -> reported.add(name))
                .ifPresent(refused -> LOG.warnf("Kafka refuses to create the topic %s: %s", name, refused));
    }

    /** Why the broker will not create the topic. A failure that may pass is thrown instead. */
    private static Optional<ApiException> refusal(Admin admin, NewTopic topic) {
        try {
            Uni.createFrom()
                    .completionStage(admin.createTopics(List.of(topic)).all().toCompletionStage())
                    .await()
                    .indefinitely();
            return Optional.empty();
        } catch (TopicExistsException | AuthorizationException expected) {
            // Another replica or the operator has made it.
            return Optional.empty();
        } catch (RetriableException | AuthenticationException e) {
            throw e;
        } catch (ApiException refused) {
            return Optional.of(refused);
        }
    }
}
