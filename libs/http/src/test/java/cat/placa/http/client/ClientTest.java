package cat.placa.http.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            192.0.2.7,                 192.0.2.7
            ::ffff:192.0.2.7,          192.0.2.7
            2001:db8:1:2::1,           2001:db8:1:2::/64
            2001:DB8:1:2:ffff:0:0:9,   2001:db8:1:2::/64
            [2001:db8:1:3::1],         2001:db8:1:3::/64
            fe80:0:0:0:0:0:0:1%2,      fe80::/64
            localhost,                 unknown
            '',                        unknown
            """)
    void anAddressCountsAloneOrWithItsNetwork(String sender, String counted) {
        assertThat(Client.countedAs(sender)).isEqualTo(counted);
    }
}
