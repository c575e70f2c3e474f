package cat.placa.http;

import io.quarkus.runtime.configuration.MemorySize;
import java.time.Duration;

/** The settings that this library needs. A service's own settings extend them, under the service's prefix. */
public interface HttpSettings {
    MemorySize maxJsonSize();

    /** How long a request's body may stall. */
    Duration bodyTimeout();
}
