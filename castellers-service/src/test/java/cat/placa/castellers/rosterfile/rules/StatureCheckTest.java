package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static cat.placa.castellers.rosterfile.rules.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.Person;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatureCheckTest {
    private static final List<String> NAMES = List.of("Ada", "Bru", "Iu", "Jan", "Ona", "Pau", "Zoe");

    @ParameterizedTest
    @CsvSource({
        "143 134 141 156 147 110 96, ''",
        "156 158 163 166 154 160 170, ''",
        "162 165 168 175, ''",
        "143 134 175.1 156 147, stature@4",
        "182, stature@2",
        "172 161 168 184 159 131 118, statures",
        "1.72 1.61 1.68 - 1.84 - 1.59, statures"
    })
    void heightsThatLookLikeStaturesAreWarnedOf(String heights, String warnings) {
        assertThat(String.join(" ", problemsOf(withHeights(heights.split(" ")))))
                .isEqualTo(warnings);
    }

    @Test
    void theWarningNamesThePersonAndKeepsTheirHeight() {
        ReadResult reading = withHeights("140", "181");

        assertThat(reading.roster().people()).extracting(Person::height).containsExactly(140.0, 181.0);
        assertThat(reading.problems().get(0).message(Locale.ENGLISH)).contains("'Bru'", "shoulder");
        assertThat(reading.problems().get(0).message(Locale.forLanguageTag("ca")))
                .contains("«Bru»", "espatlla");
    }

    private static ReadResult withHeights(String... heights) {
        StringBuilder file = new StringBuilder("Nom;Posicions;Alçada\n");
        for (int i = 0; i < heights.length; i++) {
            file.append("%s;pinya;%s\n".formatted(NAMES.get(i), heights[i].replace("-", "")));
        }
        return read(file.toString());
    }
}
