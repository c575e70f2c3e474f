package cat.placa.http;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The settings that this library needs. A service's own settings extend them, under the service's prefix. */
public interface HttpSettings {
    MemorySize maxJsonSize();

    /** How long a request's body may stall. */
    Duration bodyTimeout();

    /** How long a client may leave its answer unread. */
    @WithDefault("60s")
    Duration answerTimeout();

    /** How long a whole body may take to arrive, and a finished answer to leave. */
    @WithDefault("15m")
    Duration transferTimeout();

    /** For the JSON bodies and small files of all requests in progress. */
    @WithDefault("32M")
    MemorySize bodyMemory();

    /** In the temporary folder, for large answers until they are read. */
    @WithDefault("2G")
    MemorySize answerSpace();

    /** The percentage of each {@link SharedPool} that one address may hold. */
    @WithDefault("75")
    int addressShare();

    /** The same for one token, or one colla. */
    @WithDefault("25")
    int tokenShare();
}
