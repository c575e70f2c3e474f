package cat.placa.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralDollarsTest {
    @ParameterizedTest
    @CsvSource({
        "pa$$word, pa$$word",
        "$$$, $$$",
        "pa$word$, pa$word$",
        "pa\\$\\$word, pa$$word",
        "${OTHER}, se$$cret",
        "a\\${b}\\$\\$, a${b}$$"
    })
    void aPasswordIsReadAsTheManualSays(String typed, String read) {
        var settings = new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .addDiscoveredInterceptors()
                .withSources(new EnvConfigSource(Map.of("DB_PASSWORD", typed, "OTHER", "se$$cret"), 300))
                .build();

        assertThat(settings.getValue("db.password", String.class)).isEqualTo(read);
    }
}
