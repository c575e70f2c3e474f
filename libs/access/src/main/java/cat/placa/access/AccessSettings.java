package cat.placa.access;

import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.Optional;

/** The settings that this library needs. A service's own settings extend them, under the service's prefix. */
public interface AccessSettings {
    /** For {@code @Scheduled}: how often what has expired is deleted. */
    String CLEAN_UP_INTERVAL = "${${placa.service}.clean-up-interval}";

    Duration idempotencyRetention();

    Duration cleanUpInterval();

    /** An address's share of these is a little less than the database's connections. */
    @WithDefault("24")
    int requestsAtOnce();

    @WithDefault("10s")
    @WithName("request-patience")
    Duration requestQueueTimeout();

    int maxStreams();

    Duration heartbeatInterval();

    /** For listening to live events, where the pool's own URL leads to a pooler that keeps no sessions. */
    Optional<String> listenerJdbcUrl();
}
