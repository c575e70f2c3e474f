package cat.placa.castellers;

import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.ReleasedDumps;
import cat.placa.devkit.testing.TestServers;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsPosixShell
class ReleasedDumpsIT {
    @ParameterizedTest
    @ValueSource(strings = "v6")
    void opensWhole(String release) throws IOException {
        ReleasedDumps.assertOpensWhole(
                release,
                Map.of(
                        "kafka.bootstrap.servers",
                        TestServers.kafka(),
                        "kafka.group.id",
                        "released",
                        "castellers.topics.uploads",
                        "released.uploads"));
    }
}
