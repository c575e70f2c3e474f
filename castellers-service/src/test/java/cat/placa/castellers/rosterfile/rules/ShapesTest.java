package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static cat.placa.castellers.rosterfile.rules.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.rosterfile.rules.shape.Header;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    private static final Map<String, List<String>> DICTIONARY =
            Map.of("baixos", List.of("Eva", "Òscar"), "vents", List.of("Òscar"));

    static Stream<Map.Entry<String, JsonNode>> cases() throws IOException {
        return new ObjectMapper().readTree(resource("expected.json")).properties().stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachSampleGivesItsExpectedResult(Map.Entry<String, JsonNode> sample) throws IOException {
        ReadResult reading = read(resource(sample.getKey()));
        JsonNode expected = sample.getValue();

        JsonNode dictionary =
                new ObjectMapper().valueToTree(reading.dictionary().asMap());
        assertThat(dictionary).isEqualTo(expected.get("positions"));
        expected.path("warningOnLines")
                .forEach(line -> assertThat(reading.problems())
                        .extracting(FileProblem::line)
                        .contains(line.asInt()));
        for (Person person : reading.roster().people()) {
            JsonNode height = expected.path("heights").path(person.name());
            if (!height.isMissingNode()) {
                assertThat(person.height()).isEqualTo(height.isNull() ? null : height.asDouble());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            POSITION_PER_ROW    ¦ Baixos: Eva i Òscar.¶Vents: Òscar.
            POSITION_PER_ROW    ¦ Assaig de divendres¶¶- *Baixos (2):* Eva, Òscar¶- *Vents (1):* Òscar¶Total: 2
            POSITION_PER_ROW    ¦ baixos - Eva; Òscar¶vents - Òscar¶dosos -
            POSITION_PER_ROW    ¦ baixos Eva, Òscar¶vents Òscar
            POSITION_PER_ROW    ¦ baixos = ['Eva', 'Òscar']¶vents = ['Òscar']
            POSITION_PER_ROW    ¦ baixos: Eva,¶  Òscar¶vents: Òscar
            POSITION_PER_ROW    ¦ baixos;Eva;Òscar¶vents;Òscar;
            POSITION_PER_ROW    ¦ baixos,Eva¶baixos,Òscar¶vents,Òscar
            POSITION_PER_ROW    ¦ baixos;Eva¶;Òscar¶vents;Òscar
            POSITION_PER_ROW    ¦ Posició;Noms;Notes¶baixos;Eva, Òscar;falta gent¶vents;Òscar;
            POSITION_PER_ROW    ¦ Posició;Castellers¶baixos;Eva, Òscar¶vents;Òscar
            POSITION_PER_ROW    ¦ dic = {¶  'baixos': ['Eva', 'Òscar',],¶  'vents': ['Òscar'],¶}
            POSITION_PER_ROW    ¦ {"baixos": "Eva, Òscar", "vents": "Òscar", "dosos": []}
            POSITION_PER_ROW    ¦ # colla¶```json¶{"baixos": ["Eva", "Òscar"], "vents": ["Òscar"]}¶```
            SECTIONS            ¦ Baixos:¶- Eva¶- Òscar¶Vents:¶- Òscar
            SECTIONS            ¦ Colla jove¶¶BAIXOS (2)¶1. Eva¶2. Òscar¶¶VENTS (1)¶1. Òscar
            SECTIONS            ¦ # Colla¶## Baixos¶* Eva¶* Òscar¶## Vents¶* Òscar
            SECTIONS            ¦ Baixos¶------¶Eva, Òscar¶¶Vents¶-----¶Òscar
            SECTIONS            ¦ Baixos: 2¶Eva¶Baixos i vents: 1¶Òscar 12/03/2015
            SECTIONS            ¦ BAIXOS;¶Eva;¶Òscar;¶;¶VENTS;¶Òscar;
            SECTIONS            ¦ Nom;Alçada¶BAIXOS;¶Eva;140¶Òscar;150¶VENTS;¶Òscar;150
            POSITION_PER_COLUMN ¦ Colla jove¶Baixos (2),Vents (1)¶Eva,Òscar¶Òscar
            POSITION_PER_COLUMN ¦ ;Baixos;Vents¶1;Eva;Òscar¶2;Òscar;-¶Total;2;1
            POSITION_PER_COLUMN ¦ Tronc;Pinya¶Baixos;Vents¶Eva;Òscar¶Òscar;#N/A
            TICKS               ¦ ;Baixos;Vents¶Eva;x;¶Òscar;x;x
            TICKS               ¦ ;Eva;Òscar¶Baixos;x;x¶Vents;;x
            TICKS               ¦ Posició,Eva,Òscar,Total¶baixos,1,1,2¶vents,0,1,1¶Total,1,2,3
            TICKS               ¦ Nom;Eva;Òscar¶baixos;sí;sí¶vents;no;sí
            TICKS               ¦ Nom;Posicions;¶;Baixos;Vents¶Eva;x;¶Òscar;x;x
            TICKS               ¦ El teu nom,Posicions [Baixos],Posicions [Vents]¶Eva,Sí,No¶Òscar,Sí,Sí
            PERSON_PER_ROW      ¦ • Eva: baixos.¶• Òscar → (baixos, vents)!
            PERSON_PER_ROW      ¦ 1) Eva(baixos) 3 de març de 2015¶2) Òscar Baixos y Vents
            PERSON_PER_ROW      ¦ Nom Posicions¶TRONC¶Eva baixos¶PINYA¶Òscar baixos & vents
            PERSON_PER_ROW      ¦ Colla jove;¶;¶Eva;baixos¶Òscar;baixos;vents
            PERSON_PER_ROW      ¦ sep=;¶Eva;baixos¶Òscar;baixos;vents
            PERSON_PER_ROW      ¦ 1;Eva;baixos¶2;Òscar;baixos i vents
            PERSON_PER_ROW      ¦ Nom;Posicions¶1. Eva;baixos, 2015-03-12¶#N/A;#N/A¶Òscar;baixos (vents), #REF!
            PERSON_PER_ROW      ¦ Nom;Posició;¶;Tronc;Pinya¶Eva;baixos;¶Òscar;baixos;vents
            PERSON_PER_ROW      ¦ Nom;Posicions;Estat¶Eva;baixos;¶Pau;dosos;baixa¶Òscar;baixos vents;actiu
            PERSON_PER_ROW      ¦ {"Eva": ["baixos"], "Òscar": "baixos, vents"}
            PERSON_PER_ROW      ¦ [{"nom": "Eva", "posicio": "baixos"}, {"posicions": ["baixos", "vents"], "nom": "Òscar"}]
            """)
    void theSameRosterKeptOtherWays(Shape shape, String file) {
        ReadResult reading = read(file.replace('¶', '\n'));

        assertThat(reading.dictionary().asMap()).as("%s", problemsOf(reading)).isEqualTo(DICTIONARY);
        assertThat(reading.roster().people()).hasSize(2);
        assertThat(reading.layout().shape()).isEqualTo(shape);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            BAIXOS¶Eva¶MÚSICS¶Pau               ¦ {baixos=[Eva], músics=[Pau]}
            Baixos¶- Eva¶Músics¶- Pau           ¦ {baixos=[Eva], músics=[Pau]}
            Músics: Pau¶Baixos: Eva             ¦ {baixos=[Eva], músics=[Pau]}
            Baixos;Músics¶Eva;Pau¶Iu;           ¦ {baixos=[Eva, Iu], músics=[Pau]}
            BAIXOS¶Puig, Anna¶Soler, Iu         ¦ {baixos=[Puig, Anna, Soler, Iu]}
            baixos: Puig, Anna; Soler, Iu       ¦ {baixos=[Puig, Anna, Soler, Iu]}
            baixos: Anna Puig i Soler, Iu i Pau ¦ {baixos=[Anna Puig i Soler, Iu, Pau]}
            Cognom 2;Cognom 1;Nom;Tap¶Pi;Mas;Iu;x ¦ {tap=[Iu Mas Pi]}
            Renom;dosos¶Eva;baixos              ¦ {baixos=[Eva], dosos=[Renom]}
            Dau: baixos¶Eva baixos¶Iu baixos    ¦ {baixos=[Dau, Eva, Iu]}
            Eva "i" "1.2.2020" "-"              ¦ {-=[Eva], 1.2.2020=[Eva], i=[Eva]}
            """)
    void ownPositionsAndAwkwardNamesAreKept(String file, String dictionary) {
        assertThat(read(file.replace('¶', '\n')).dictionary().asMap()).hasToString(dictionary);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            Eva baixos¶Iu dosos¶vents: Pau, Ona        ¦ unclear-shape@3
            baixos: Eva, Iu¶vents: Pau¶Ona: dosos      ¦ unclear-shape@3
            BAIXOS¶Eva¶Òscar vents                     ¦ unclear-shape@2
            Músics;Baixos;Vents¶Pau;Eva;Iu             ¦ unclear-shape@1
            Posició;Nom¶baixos;Eva¶;Iu¶vents;Pau       ¦ unclear-shape@2
            Posicions;Actiu¶baixos;sí                  ¦ no-name-column@1
            Eva;Puig;baixos¶Iu;Soler;vents             ¦ no-header@1
            {"a": ["b"]}                               ¦ unclear-shape
            baixos Eva Òscar¶vents Òscar               ¦ unclear-names@1
            BAIXOS¶Eva, Òscar¶Pau                      ¦ unclear-names@2
            Baixos¶Eva¶¶Pau¶Iu                         ¦ unclear-heading@4
            BAIXOS¶Eva 612 345 678                     ¦ personal-data@2
            Nom;Posicions¶baixos;Eva¶vents;Iu          ¦ named-like-positions
            Nom;Posicions¶Eva;baixos¶#N/A;vents        ¦ no-name@3
            {"baixos": ["Eva"],¶"vents": ["Iu"         ¦ bad-json@2
            """)
    void weakEvidenceIsRefused(String file, String problem) {
        ReadResult reading = read(file.replace('¶', '\n'));

        assertThat(problemsOf(reading)).contains(problem);
        assertThat(reading.roster().people()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            POSITION_PER_COLUMN ¦ Gralles;Timbals¶Pau;Iu
            POSITION_PER_ROW    ¦ Gralles;Pau¶Timbals;Iu
            POSITION_PER_ROW    ¦ Gralles: Pau¶Timbals: Iu
            POSITION_PER_ROW    ¦ Posició;Nom¶Gralles;¶;Pau¶Timbals;Iu
            SECTIONS            ¦ Gralles:¶Pau¶Timbals:¶Iu
            SECTIONS            ¦ Gralles¶Pau¶¶Timbals¶Iu
            TICKS               ¦ Nom;Gralles;Timbals¶Pau;x;¶Iu;;x
            """)
    void aGivenShapeNeedsNoKnownPosition(Shape shape, String file) {
        assertThat(readAs(shape, file.replace('¶', '\n')).dictionary().asMap())
                .isEqualTo(Map.of("gralles", List.of("Pau"), "timbals", List.of("Iu")));
    }

    @Test
    void noOverrideAppliesADictionaryInverted() {
        assertThat(problemsOf(readAs(Shape.PERSON_PER_ROW, "baixos: Eva, Òscar\nvents: Òscar")))
                .contains("named-like-positions");
    }

    @Test
    void allSheetsAreJoinedEachInItsOwnShape() throws IOException {
        byte[] file = Workbooks.ods(Workbooks.sheet("Notes", Workbooks.row("Pagar el local"))
                + Workbooks.sheet("Adults", Workbooks.row("Nom", "Posicions") + Workbooks.row("Eva", "baixos"))
                + Workbooks.sheet("Canalla", Workbooks.row("Dosos", "Enxaneta") + Workbooks.row("Iu", "Ona")));

        ReadResult reading = RosterReader.read(file, new Overrides(null, null, "all", null, List.of()), Samples.LIMITS);

        assertThat(reading.dictionary().asMap()).hasToString("{baixos=[Eva], dosos=[Iu], enxaneta=[Ona]}");
        assertThat(problemsOf(reading)).containsExactly("other-sheets");
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void everyShapeIsExplainedInBothLanguages(Shape shape) {
        Layout layout = Layout.ofText(StandardCharsets.UTF_8, null).with(shape, Header.NONE);

        assertThat(Explanation.of(layout, Locale.ENGLISH)).startsWith("The file was read as text, ");
        assertThat(Explanation.of(layout, Locale.forLanguageTag("ca"))).doesNotContain("position");
    }

    @Test
    void theExplanationNamesTheColumns() {
        assertThat(Explanation.of(read("Nom;DNI;Posició\nEva;1;baixos").layout(), Locale.ENGLISH))
                .endsWith("Names come from Nom, and positions from Posició.");
    }

    private static ReadResult readAs(Shape shape, String file) {
        Overrides overrides = new Overrides(null, null, null, null, List.of(), shape);
        return RosterReader.read(file.getBytes(StandardCharsets.UTF_8), overrides, Samples.LIMITS);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream file = ShapesTest.class.getResourceAsStream("/shapes/" + name)) {
            return file.readAllBytes();
        }
    }
}
