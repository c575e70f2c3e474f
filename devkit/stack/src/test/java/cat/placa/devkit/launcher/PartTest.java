package cat.placa.devkit.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.devkit.stack.Ports;
import java.io.IOException;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartTest {
    @Test
    void aServiceBringsOnlyWhatItNeeds() {
        assertThat(Part.neededFor(List.of("chess"))).containsExactly(Part.CHESS);
        assertThat(Part.neededFor(List.of("battleship"))).containsExactly(Part.POSTGRES, Part.BATTLESHIP);
        assertThat(Part.neededFor(List.of("castellers"))).containsExactly(Part.POSTGRES, Part.KAFKA, Part.CASTELLERS);
        assertThat(Part.neededFor(List.of())).containsExactly(Part.values());
    }

    @Test
    void aTakenPortNamesTheSettingThatMovesIt() throws IOException {
        try (ServerSocket taken = Ports.listen(0)) {
            Map<String, String> environment = Map.of("PLACA_CHESS_PORT", String.valueOf(taken.getLocalPort()));

            assertThatThrownBy(() -> Part.CHESS.freePort(environment))
                    .hasMessage(
                            "Port %d, which chess needs, is taken. Free it, or set PLACA_CHESS_PORT to another.",
                            taken.getLocalPort());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "65536", "http"})
    void aPortMustBeOne(String port) {
        assertThatThrownBy(() -> Part.KAFKA.freePort(Map.of("PLACA_KAFKA_PORT", port)))
                .hasMessageContaining("from 1 to 65535");
    }
}
