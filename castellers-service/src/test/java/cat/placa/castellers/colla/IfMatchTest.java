package cat.placa.castellers.colla;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.http.problem.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IfMatchTest {
    @ParameterizedTest
    @ValueSource(strings = {"\"7\"", "7", "W/\"7\"", "\"7-gzip\"", "W/\"7-br\"", "\"7--gzip\"", "\"6\", W/\"7-zstd\""})
    void aTagNamesItsVersionWhateverAProxyMadeOfIt(String header) {
        IfMatch seen = new IfMatch(header);

        assertThatCode(() -> seen.require(7)).doesNotThrowAnyException();
        assertThatThrownBy(() -> seen.require(8)).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"17-gzip\"", "\"7-1\"", "\"-7\"", "\"7-other\"", ""})
    void anyOtherTagIsStale(String header) {
        assertThatThrownBy(() -> new IfMatch(header).require(7)).isInstanceOf(Refusal.class);
    }
}
