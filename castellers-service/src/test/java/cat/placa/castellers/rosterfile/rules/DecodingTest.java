package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    private static final String ROSTER = "Guifré terços\rNúria pinya\rÀlex dosos\rGal·la vents";
    private static final List<String> NAMES = List.of("Guifré", "Núria", "Àlex", "Gal·la");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkNamesTheEncoding(String encoding) {
        ReadResult reading = read("\uFEFF" + ROSTER, encoding);

        assertThat(namesOf(reading)).isEqualTo(NAMES);
        assertThat(reading.layout().encoding()).isEqualTo(encoding);
        assertThat(problemsOf(reading)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeNeedsNoMark(String encoding) {
        assertThat(namesOf(read(ROSTER, encoding))).isEqualTo(NAMES);
        assertThat(problemsOf(read(ROSTER, encoding))).isEmpty();
        assertThat(namesOf(read("Iu tap", encoding))).containsExactly("Iu");
        assertThat(namesOf(read("\t".repeat(16) + "\r" + ROSTER, encoding))).isEqualTo(NAMES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "x-MacRoman", "IBM850"})
    void aOneByteEncodingIsGuessedAndReported(String encoding) {
        ReadResult reading = read(ROSTER, encoding);

        assertThat(namesOf(reading)).isEqualTo(NAMES);
        assertThat(reading.layout().encoding()).isEqualTo(encoding);
        assertThat(problemsOf(reading)).containsExactly("guessed-encoding");
    }

    @Test
    void aGivenEncodingIsNoGuess() {
        Overrides mac = new Overrides("x-MacRoman", null, null, null, List.of());
        ReadResult reading =
                RosterReader.read("Àlex dosos".getBytes(Charset.forName("x-MacRoman")), mac, Samples.LIMITS);

        assertThat(namesOf(reading)).containsExactly("Àlex");
        assertThat(problemsOf(reading)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Núria, UTF-8", "Núria, windows-1252", "Mercè, x-MacRoman", "Lluís, IBM850"})
    void oneAccentIsEnough(String name, String encoding) {
        assertThat(namesOf(read(name + " pinya", encoding))).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Žana", "d’Aro", "Jürgen", "Søren", "João", "Mª"})
    void rarerWindowsLettersAreNotTakenForAnotherEncoding(String name) {
        assertThat(namesOf(read(name + " pinya", "windows-1252"))).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void theFirstAccentMayComeLate(String encoding) {
        assertThat(namesOf(read("Eva baixos\n".repeat(100_000) + "Núria pinya", encoding)))
                .containsExactly("Eva", "Núria");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Guifré dosos\n", "\uFEFFEva dosos\n"})
    void twoEncodingsInOneFileAreAnError(String utf8) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(utf8.getBytes(StandardCharsets.UTF_8));
        file.writeBytes("Núria pinya\n".getBytes(LegacyEncodings.WINDOWS));

        assertThat(problemsOf(Samples.read(file.toByteArray()))).containsExactly("broken-text@2");
    }

    @Test
    void aStrayZeroIsNotTakenForUtf16() {
        assertThat(problemsOf(read("Eva\0baixos", "UTF-8"))).containsExactly("not-text@1");
    }

    private static ReadResult read(String text, String encoding) {
        return Samples.read(text.getBytes(Charset.forName(encoding)));
    }

    private static List<String> namesOf(ReadResult reading) {
        return reading.roster().people().stream().map(Person::name).toList();
    }
}
