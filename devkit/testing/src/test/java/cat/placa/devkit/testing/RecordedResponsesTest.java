package cat.placa.devkit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedResponsesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"ships": []}         | {"ships": []}                 | true
            {"ships": [{"x": 1}]} | {"ships": [{"x": 1, "y": 2}]} | true
            {"ships": []}         | {"ships": [{"x": 1}]}         | false
            {"ships": [{"x": 1}]} | {"ships": [{"x": 1}, {}]}     | false
            {"ships": [{"x": 1}]} | {"ships": [{"x": 2}]}         | false
            {"ships": [{"x": 1}]} | {"ships": []}                 | false
            {"ships": []}         | {}                            | false
            {"rules": {}}         | {}                            | false
            {"salt": null}        | {}                            | false
            [1, 2]                | [2, 1]                        | false
            """)
    void aResponseMayOnlyGainFields(String recorded, String now, boolean holds) throws IOException {
        assertThat(ReleasedData.holds(JSON.readTree(now), JSON.readTree(recorded)))
                .isEqualTo(holds);
    }
}
