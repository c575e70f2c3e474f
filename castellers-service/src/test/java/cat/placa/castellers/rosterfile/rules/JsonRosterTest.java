package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static cat.placa.castellers.rosterfile.rules.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonRosterTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'name': 'Eva', 'positions': ['baixos', None], 'injured': True, 'height': nan}, None,]",
                "[{'name': 'Eva', # l'Eva\n 'positions': 'baixos', 'injured': True, 'height': None}]",
                "[{\"name\": \"Eva\", /* new */ positions: [\"baixos\"], \"injured\": true, \"height\": {\"a\": [1]}}]"
            })
    void pythonAndCommentsAreRead(String file) {
        ReadResult reading = read(file);

        assertThat(problemsOf(reading)).isEmpty();
        assertThat(reading.dictionary().asMap()).isEqualTo(Map.of("baixos", List.of("Eva")));
    }

    @Test
    void wordsInAStringAreNotConstants() {
        assertThat(read("{'baixos': ['Eva None', 'l\\'Iu True', \"Pau \\\"False\\\"\"]}")
                        .dictionary()
                        .asMap()
                        .get("baixos"))
                .containsExactlyInAnyOrder("Eva None", "l'Iu True", "Pau \"False\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            {"baixos": ["Eva"],¶"vents": [["Iu"]]}           ¦ bad-json@2
            {"baixos": ["Eva"],¶"vents": {"a": "Iu"}}        ¦ bad-json@2
            {"baixos": ["Eva"]}¶¶{"vents": ["Iu"]}           ¦ bad-json@3
            {"baixos": ["Eva"],¶"vents": ["Iu                ¦ bad-json@2
            [{"name": "Eva", "positions": ["baixos"]},¶3]    ¦ bad-json@2
            [{"name": "Eva", "positions": ["baixos"]},¶      ¦ bad-json@2
            {"Eva": ["baixos"],¶¶"": ["vents"]}              ¦ no-name@3
            """)
    void aFaultIsGivenItsLine(String file, String problem) {
        assertThat(problemsOf(read(file.replace('¶', '\n')))).containsExactly(problem);
    }
}
