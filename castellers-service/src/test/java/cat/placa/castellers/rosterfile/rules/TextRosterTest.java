package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static cat.placa.castellers.rosterfile.rules.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextRosterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Guifré dosos tresos pinya          | Guifré           | dosos,tresos,pinya | ``
            joan Dosos                         | joan             | dosos              | ``
            Anna Maria dosos                   | Anna Maria       | dosos              | long-name@1
            Pau de la Torre i Roca baixos      | Pau de la Torre i Roca | baixos       | long-name@1
            Pere d'Aro vents                   | Pere d'Aro       | vents              | long-name@1
            Pau de pinya                       | Pau              | de,pinya           | unknown-position@1
            Roc Primeres Mans Pom de Dalt      | Roc              | primeres mans,pom de dalt | ``
            Roc segones, mans                  | Roc              | segones,mans       | ``
            Iu segons laterals                 | Iu               | segons,laterals    | two-positions@1
            Iu segons, laterals                | Iu               | segons,laterals    | ``
            Iu "segons" "laterals"             | Iu               | segons,laterals    | ``
            “joan petit” dosos                 | joan petit       | dosos              | ``
            "Anna" Maria dosos                 | Anna             | maria,dosos        | unknown-position@1
            "O'Neil, ""Xic""\" dosos           | O'Neil, "Xic"    | dosos              | ``
            Puig, anna : dosos/tresos + pinya  | Puig, anna       | dosos,tresos,pinya | ``
            Gaŀla crossa # torna al març       | Gal·la           | crossa             | ``
            =1+1 pinya                         | =1+1             | pinya              | ``
            """)
    void aLineIsANameAndPositions(String line, String name, String positions, String problem) {
        ReadResult reading = read(line);

        assertThat(reading.roster().people()).containsExactly(new Person(name, List.of(positions.split(",")), null));
        assertThat(String.join(" ", problemsOf(reading))).isEqualTo(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "Pau vents      | unclosed-quote@2
            : vents         | no-name@2
            "" vents        | no-name@2
            Pau "a/b"       | invalid-position@2
            Pau ""          | invalid-position@2
            Pau tap 612 345 678      | personal-data@2
            Pau tap +34 612 34 56 78 | personal-data@2
            Pau tap 612-345-678      | personal-data@2
            Pau X1234567L tap        | personal-data@2
            N\uFFFDria tap  | bad-character@2
            """)
    void anErrorNamesItsLineAndRejectsTheFile(String line, String problem) {
        ReadResult reading = read("Eva baixos\n" + line + "\nIu dosos");

        assertThat(problemsOf(reading)).containsExactly(problem);
        assertThat(reading.roster().people()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\n", "# only a comment", "Eva\nIu"})
    void aFileWithNoPositionIsRejected(String text) {
        assertThat(problemsOf(read(text))).contains("no-positions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# nom, posicions", "#nom;posicions", "# Colla jove, posicions del 2026"})
    void aCommentIsNoHeader(String comment) {
        assertThat(read(comment + "\nGuifré dosos, tresos").roster().people())
                .containsExactly(new Person("Guifré", List.of("dosos", "tresos"), null));
    }

    @Test
    void aRepeatedNameIsMergedAndBothLinesAreNamed() {
        ReadResult reading = read("Marc baixos\n\nMarc enxaneta baixos");

        assertThat(reading.roster().people()).containsExactly(new Person("Marc", List.of("baixos", "enxaneta"), null));
        assertThat(reading.problems().get(0).message(Locale.ENGLISH)).contains("lines 1 and 3");
    }

    @Test
    void aTitleNeedsABlankLineBelowAndKnownPositionsElsewhere() {
        assertThat(problemsOf(read("\nLlista de 2026\n\nEva baixos"))).containsExactly("title-skipped@2");
        assertThat(read("Ona altres\nEva baixos").roster().people()).hasSize(2);
        assertThat(read("Ona altres\n\nEva altres").roster().people()).hasSize(2);
    }

    @Test
    void eachLimitAllowsItsOwnValueAndNoMore() {
        Limits small = new Limits(40, 40, 2, 2, 6, 10);

        assertThat(problemsOf(read("Guifré dosos\nIu pinya".getBytes(StandardCharsets.UTF_8), small)))
                .isEmpty();
        Map.of(
                        "Guifreda dosos",
                        "name-too-long@1",
                        "A tap\nB tap\nC tap",
                        "too-many-people@3",
                        "A tap dos vent",
                        "too-many-positions@1",
                        " ".repeat(41),
                        "file-too-large")
                .forEach((text, problem) -> assertThat(problemsOf(read(text.getBytes(StandardCharsets.UTF_8), small)))
                        .containsExactly(problem));
    }

    @Test
    void aFloodOfWarningsDoesNotHideTheError() {
        assertThat(problemsOf(read("Eva baixos\n".repeat(3000) + ": dosos")))
                .hasSize(1000)
                .endsWith("no-name@3001");
    }

    @ParameterizedTest
    @EnumSource(ProblemCode.class)
    void everyFaultIsToldInBothLanguages(ProblemCode fault) {
        FileProblem problem = fault.at(1, "a", "b", "c", "d");

        assertThat(problem.message(Locale.forLanguageTag("ca"))).isNotEqualTo(problem.message(Locale.ENGLISH));
    }
}
