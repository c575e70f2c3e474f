package cat.placa.http.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrustedProxiesTest {
    private final TrustedProxies proxies =
            new TrustedProxies(List.of("10.1.0.0/16", "198.51.100.1", "[fd00::1]", "fd01::/64", "proxy.example.org"));

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one proxy                    | 192.0.2.7                                    | 192.0.2.7
            a client's own entry         | 203.0.113.9, 192.0.2.7                       | 192.0.2.7
            a chain of proxies           | 203.0.113.9,192.0.2.7,198.51.100.1, 10.1.2.3 | 192.0.2.7
            a chain over IPv6            | 2001:db8::7, fd01::5, fd00::1                | 2001:db8::7
            a client posing as a proxy   | 203.0.113.9, 10.1.2.3, 192.0.2.7             | 192.0.2.7
            a proxy's neighbour          | 203.0.113.9, 198.51.100.2                    | 198.51.100.2
            a proxy's own request        | 10.1.0.1, 10.1.0.2                           | 10.1.0.1
            ports                        | 192.0.2.7:50123, 10.1.2.3:443                | 192.0.2.7
            a port with IPv6             | [2001:db8::7]:50123                          | [2001:db8::7]
            a proxy that does not know   | 203.0.113.9, unknown                         | unknown
            """)
    void theSenderIsTheLastEntryThatIsNoProxy(String way, String header, String sender) {
        assertThat(proxies.senderIn(header)).isEqualTo(sender);
    }
}
