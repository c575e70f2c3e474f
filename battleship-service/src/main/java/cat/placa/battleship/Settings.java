package cat.placa.battleship;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import java.time.Duration;
import java.util.Optional;

/** Every limit of the service. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "battleship")
public interface Settings {
    MemorySize maxJsonSize();

    int shotsPerPage();

    int maxStreams();

    Duration heartbeatInterval();

    /** Games are kept for ever, unless set. */
    Optional<Duration> gameRetention();

    int boardsPerMinute();

    int gamesPerMinute();

    Duration idempotencyRetention();

    Duration cleanUpInterval();
}
