package cat.placa.chess;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;

/** Every limit of the service. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "chess")
public interface Settings {
    MemorySize maxJsonSize();
}
