package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileTextTest {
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
    @ValueSource(strings = {"Iu", "Llorenç", "Iuç", "Núria", "Gal·la", "d’Aro", "Ľubomír", "李", "Iu~{"})
    void utf8NeedsNoMark(String name) {
        ReadResult reading = read('"' + name + "\" pinya", "UTF-8");

        assertThat(namesOf(reading)).containsExactly(name);
        assertThat(reading.layout().encoding()).isEqualTo("UTF-8");
        assertThat(problemsOf(reading)).isEmpty();
    }

    @Test
    void windowsIsGuessedAndReported() {
        ReadResult reading = read(ROSTER, "windows-1252");

        assertThat(namesOf(reading)).isEqualTo(NAMES);
        assertThat(reading.layout().encoding()).isEqualTo("windows-1252");
        assertThat(problemsOf(reading)).containsExactly("guessed-encoding");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Núria", "Mercè", "Lluís", "Martí", "Adrià", "Guifré", "López", "Sílvia", "Muñoz", "Llorenç", "Lluïsa",
                "Òscar", "Àlex", "Èric"
            })
    void oneAccentShowsAMacOrDosFile(String name) {
        String file = "Eva baixos\n" + name + " pinya";

        assertThat(namesOf(read(file, "windows-1252"))).containsExactly("Eva", name);
        assertThat(problemsOf(read(file, "x-MacRoman"))).containsExactly("broken-text@2");
        assertThat(problemsOf(read(file, "IBM850"))).containsExactly("broken-text@2");
    }

    @ParameterizedTest
    @CsvSource({"en, has another encoding", "ca, té una altra codificació"})
    void theRefusalNamesTheEncodingAsItsCause(Locale language, String cause) {
        assertThat(read(ROSTER, "x-MacRoman").problems().get(0).message(language))
                .contains(cause, "x-MacRoman", "IBM850");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16NeedsItsMark(String encoding) {
        assertThat(problemsOf(read(ROSTER, encoding))).containsExactly("not-text@1");
    }

    @Test
    void aGivenEncodingIsNoGuess() {
        Overrides mac = new Overrides("x-MacRoman", null, null, null, List.of());
        ReadResult reading =
                RosterReader.read("Àlex dosos".getBytes(Charset.forName("x-MacRoman")), mac, Samples.LIMITS);

        assertThat(namesOf(reading)).containsExactly("Àlex");
        assertThat(problemsOf(reading)).isEmpty();
    }

    @Test
    void windowsPunctuationIsNotTakenForAnotherEncoding() {
        String file =
                "Nom;Posicions;Notes\nNúria;pinya;“l’any” 2n – 15€, és igual, ja veurem… ¿sí? «d’acord» 1º porta’l";

        assertThat(namesOf(read(file, "windows-1252"))).containsExactly("Núria");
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
        file.writeBytes("Núria pinya\n".getBytes(Charset.forName("windows-1252")));

        assertThat(problemsOf(Samples.read(file.toByteArray()))).containsExactly("broken-text@2");
    }

    @Test
    void aControlCharacterIsNoText() {
        assertThat(problemsOf(read("Eva\0baixos", "UTF-8"))).containsExactly("not-text@1");
    }

    private static ReadResult read(String text, String encoding) {
        return Samples.read(text.getBytes(Charset.forName(encoding)));
    }

    private static List<String> namesOf(ReadResult reading) {
        return reading.roster().people().stream().map(Person::name).toList();
    }
}
