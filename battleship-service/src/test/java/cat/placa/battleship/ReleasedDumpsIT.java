package cat.placa.battleship;

import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.ReleasedDumps;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsPosixShell
class ReleasedDumpsIT {
    @ParameterizedTest
    @ValueSource(strings = "v4")
    void opensWhole(String release) throws IOException {
        ReleasedDumps.assertOpensWhole(release, Map.of());
    }
}
