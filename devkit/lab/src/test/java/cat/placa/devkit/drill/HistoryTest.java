package cat.placa.devkit.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    @ParameterizedTest
    @CsvSource({
        "ACKNOWLEDGED, 0, true",
        "ACKNOWLEDGED, 1, false",
        "ACKNOWLEDGED, 2, true",
        "REFUSED, 0, false",
        "REFUSED, 1, true",
        "UNKNOWN, 0, false",
        "UNKNOWN, 1, false",
        "UNKNOWN, 2, true"
    })
    void aRequestTakesEffectAsOftenAsItsAnswerAllows(History.Outcome outcome, int times, boolean isViolation) {
        History history = new History();

        history.expectEachOnce("shot", Map.of("a", outcome), Collections.nCopies(times, "a"));

        assertThat(history.violations()).hasSize(isViolation ? 1 : 0);
    }
}
