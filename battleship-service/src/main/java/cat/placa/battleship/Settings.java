package cat.placa.battleship;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import java.time.Duration;

/** Every limit of the service. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "battleship")
public interface Settings {
    MemorySize maxJsonSize();

    int shotsPerPage();

    Duration idempotencyRetention();

    Duration cleanUpInterval();
}
