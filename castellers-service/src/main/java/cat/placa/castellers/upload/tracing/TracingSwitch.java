package cat.placa.castellers.upload.tracing;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Keeps tracing off until the operator names a collector. Quarkus alone would look for one on localhost. */
public final class TracingSwitch implements ConfigSourceFactory {
    static final String DISABLED = "quarkus.otel.sdk.disabled";

    /** Below the environment's, so that the operator has the last word. */
    private static final int ORDINAL = 200;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext settings) {
        boolean hasCollector = Stream.of(
                        "quarkus.otel.exporter.otlp.endpoint", "quarkus.otel.exporter.otlp.traces.endpoint")
                .map(settings::getValue)
                .anyMatch(endpoint -> endpoint != null
                        && !endpoint.isDefault()
                        && !endpoint.getValueOrDefault("").isBlank());
        return List.of(
                new PropertiesConfigSource(Map.of(DISABLED, String.valueOf(!hasCollector)), "TracingSwitch", ORDINAL));
    }
}
