package cat.placa.devkit.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class HostTest {
    @Test
    void theServicesStayOnLoopbackUnlessAskedOtherwise() {
        assertThat(Host.from(Map.of()).address().isLoopbackAddress()).isTrue();
    }

    @Test
    void allAddressesAreReachedFromHereThroughLoopback() {
        Host host = Host.from(Map.of("PLACA_HOST", "0.0.0.0"));

        assertThat(host.address().isAnyLocalAddress()).isTrue();
        assertThat(host.local()).isEqualTo("127.0.0.1");
        assertThat(host.names()).startsWith("localhost").doesNotContain("127.0.0.1");
    }

    @Test
    void anAddressThatIsNotThisMachinesIsRefused() {
        assertThatThrownBy(() -> Host.from(Map.of("PLACA_HOST", "203.0.113.7")))
                .hasMessageContaining("PLACA_HOST is '203.0.113.7'");
    }
}
