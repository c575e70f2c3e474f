package cat.placa.castellers.roster.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PositionDictionaryTest {
    private final PositionDictionary dictionary = new PositionDictionary(Map.of());

    @Test
    void addingAppendsToEachPosition() {
        dictionary.add("Zoe", List.of("vents", "baixos"));
        dictionary.add("Àlex", List.of("baixos"));

        assertThat(dictionary.asMap()).hasToString("{vents=[Zoe], baixos=[Zoe, Àlex]}");
    }

    @Test
    void sortingOrdersPositionsAndNamesInCatalanAndDropsRepeats() {
        Stream.of("Zoe", "Colom", "Col·lell", "Àlex", "Zoe")
                .forEach(name -> dictionary.add(name, List.of("vents", "àguila")));
        dictionary.sort();

        assertThat(dictionary.asMap())
                .hasToString("{àguila=[Àlex, Col·lell, Colom, Zoe], vents=[Àlex, Col·lell, Colom, Zoe]}");
    }

    @Test
    void aPositionGoesWithItsLastPerson() {
        dictionary.add("Zoe", List.of("vents", "baixos"));
        dictionary.add("Iu", List.of("baixos"));
        dictionary.remove("Zoe");

        assertThat(dictionary.asMap()).hasToString("{baixos=[Iu]}");
    }
}
