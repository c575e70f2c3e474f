package cat.placa.castellers.rosterfile.rules;

import static cat.placa.castellers.rosterfile.rules.Samples.peopleOf;
import static cat.placa.castellers.rosterfile.rules.Samples.problemsOf;
import static cat.placa.castellers.rosterfile.rules.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.rosterfile.rules.shape.Column;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row is a file, its people or "refused", and a problem that must be reported. */
class FourRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            Laia crosses (mai quints) ¦ Laia=crosses ¦ remark@1
            Laia crosses però no quints ni terços ¦ Laia=crosses ¦ position-not-given@1
            Laia crosses, quints no ¦ Laia=crosses ¦ position-not-given@1
            Laia crosses, ja no fa de quinta ¦ Laia=crosses ¦ position-not-given@1
            Laia crosses, no pot fer: quints ¦ Laia=crosses ¦ position-not-given@1
            Laia pinya excepte vents i laterals ¦ Laia=pinya ¦ position-not-given@1
            Laia crosses, never quints¶Bru tap, nunca dosos ¦ Laia=crosses; Bru=tap ¦ position-not-given@2
            Laia ✅ crosses ❌ quints ¦ Laia=crosses ¦ position-not-given@1
            Laia crosses ~quints~ dosos? ¦ Laia=crosses ¦ position-not-given@1
            Laia enxaneta (ja no) dosos ¦ Laia=dosos ¦ position-not-given@1
            Laia tap, ex-enxaneta ¦ Laia=tap ¦ position-not-given@1
            Laia tap (segons disponibilitat) ¦ Laia=tap ¦ remark@1
            Laia tap baixa mèdica ¦ Laia=tap ¦ position-not-given@1
            Bru segon cordó vents ¦ Bru=segon cordó+vents ¦ unknown-position@1
            Bru quart o cinquè cordó ¦ Bru=cinquè cordó ¦ position-not-given@1
            Bru segon (cordó) ¦ Bru=segon cordó ¦ unknown-position@1
            Bru cap de pinya ¦ Bru=cap de pinya ¦ unknown-position@1
            Nom;Posició¶Bru;Quart rengle¶Laia;segona crossa ¦ Bru=quart rengle; Laia=segona crossa ¦ unknown-position@3
            Nom;Posició¶Bru;pot fer de vent¶Laia;tap, només dijous ¦ Bru=vent; Laia=tap ¦ remark@3
            Baixos¶Bru¶Segon cordó¶Laia ¦ Bru=baixos; Laia=segon cordó ¦ unknown-position@4
            {"Bru": ["tap", "no vents", "crosses"]} ¦ Bru=tap+crosses ¦ position-not-given@1
            Rui dos Anjos tap¶Pere Soca Vila vents ¦ Rui dos Anjos=tap; Pere Soca Vila=vents ¦ long-name@2
            TAP¶Rui dos Anjos¶Dos Reis ¦ Rui dos Anjos=tap; Dos Reis=tap ¦
            Pere Quart vents¶Jan Quart ¦ Pere Quart=vents; Jan=quart ¦ long-name@1
            Bru tap¶Pot vents ¦ Bru=tap; Pot=vents ¦
            Bru a b tap cap 2 ¦ Bru=a+b+tap+cap+2 ¦ unknown-position@1
            Pere Igual tap¶Bru tap "igual" ¦ Pere Igual=tap; Bru=tap+igual ¦ long-name@1
            Nom;Posició¶Bru;tap¶Laia;ídem ¦ refused ¦ ditto@3
            Name;Position¶Bru;tap¶Laia;Same as above ¦ refused ¦ ditto@3
            Nombre;Posición¶Bru;tap¶Laia;lo mismo, vents ¦ refused ¦ ditto@3
            Bru tap¶Laia idem. ¦ refused ¦ ditto@2
            Laia crosses, no quints, terços ¦ refused ¦ unclear-negation@1
            Laia crosses quints no ¦ refused ¦ unclear-negation@1
            Laia no quints però crosses ¦ refused ¦ unclear-negation@1
            TAP¶Bru¶NO FAN VENTS¶Laia ¦ refused ¦ unclear-negation@3
            TAP¶Bru¶VENTS¶Bru (ja no) ¦ refused ¦ unclear-negation@4
            """)
    void aPositionIsAWholePhrase(String file, String people, String problem) {
        assertReading(file, people, problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            Nom;Posicions (a evitar);Posicions¶Bru;dosos;tap ¦ Bru=tap ¦ ignored-columns@1
            Name;Previous position;Position¶Bru;dosos;tap ¦ Bru=tap ¦ ignored-columns@1
            Nom;Posició;Posició que li fa por¶Bru;tap;dosos ¦ Bru=tap ¦ ignored-columns@1
            Nom;Posició 1;Segona posició;Altres posicions¶Bru;tap;soca;folre ¦ Bru=tap+soca+folre ¦
            Nom;Tap;Comentaris sobre la posició¶Bru;x;molt bé ¦ Bru=tap ¦ ignored-columns@1
            Nom;Posició assignada¶Bru;tap ¦ Bru=tap ¦
            Nom;Posició;Baixa (mèdica);Baja temporal;Està de baixa?¶Bru;tap;sí;x;sí ¦ Bru=tap ¦ ignored-columns@1
            Nom;Posició;Baixa¶Bru;tap;mèdica fins 12/03 ¦ Bru=tap ¦ cell-skipped@2
            Nom;Baixos;Tap;Baixa¶Bru;x;;¶Laia;;x;x ¦ Bru=baixos ¦ has-left@3
            Nom;Pot fer;;No pot fer;¶;Tap;Vents;Tap;Vents¶Bru;x;;;x ¦ Bru=tap ¦ ignored-columns@1
            Nom;Fa de vent?;pos_tap;Posició - Músics;No dosos¶Bru;sí;1;x;x ¦ Bru=vent+tap+músics ¦ ignored-columns@1
            Nom;Posicions [Tap];Posicions a evitar [Dosos]¶Bru;x;x ¦ Bru=tap ¦ ignored-columns@1
            Name;Com et dius?;Posició¶;Bru;tap ¦ Bru=tap ¦ ignored-columns@1
            Nom;Nom complet;Posició¶Bru;Bru Gil;tap ¦ Bru Gil=tap ¦ ignored-columns@1
            Nom complet;Nom;Cognoms;Posició¶Bru Gil;Bru;Gil;tap ¦ Bru Gil=tap ¦ ignored-columns@1
            [{"name": "Bru", "position_id": 4, "position_name": "tap", "positionsToAvoid": ["dosos"]}] ¦ Bru=tap ¦
            Nom;Posiciones que no puede hacer¶Bru;tap ¦ refused ¦ no-position-column@1
            Nom;Posició¶Bru;17¶Laia;18 ¦ refused ¦ no-position-column@1
            Nom;Posició 2024;Posició 2025¶Bru;dosos;tap ¦ refused ¦ unclear-columns@1
            Nom;Name;Posició¶Bru;Marta;tap ¦ refused ¦ unclear-columns@1
            Nom;Baix;Baixa;Segon¶Laia;;x; ¦ refused ¦ unclear-columns@1
            ;Pot fer;No pot fer¶Nom;Tap;Tap¶Bru;x;x ¦ refused ¦ unclear-columns@2
            Nom;Posició¶Bru;x¶Laia;tap ¦ refused ¦ unclear-columns@2
            """)
    void aHeaderIsAWholePhrase(String file, String people, String problem) {
        assertReading(file, people, problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            Nom;Posició¶⭐ Bru 💪🏽;tap ¦ Bru=tap ¦
            Nom;Posició¶Bru 1,65;tap¶Laia (8 anys);tap¶Jan 150cm;tap ¦ Bru=tap; Laia=tap; Jan=tap ¦ remark@4
            TAP¶Bru [nou]¶Laia :)¶Jan -> arriba tard ¦ Bru=tap; Laia=tap; Jan=tap ¦ remark@4
            Bru 1,65 tap¶Laia 1,40 tap ¦ Bru=tap; Laia=tap ¦ remark@2
            Bru 152 tap¶Laia (la de Valls) Gil tap ¦ Bru=tap; Laia Gil=tap ¦ remark@2
            Tap: Bru (dilluns, dijous), Laia - lesionada¶Vents: Bru ¦ Bru=tap+vents; Laia=tap ¦ remark@1
            {"tap": ["Bru (només dijous)", "N/A"], "vents": ["Bru ✅"]} ¦ Bru=tap+vents ¦ remark@1
            Nom;Posició¶Jan (ros);baixos¶Jan (moreno);enxaneta ¦ Jan (ros)=baixos; Jan (moreno)=enxaneta ¦ near-duplicate@3
            BAIXOS¶Jan¶ENXANETA¶Jan (petit) ¦ Jan=baixos; Jan (petit)=enxaneta ¦ near-duplicate@4
            Nom;Posició¶Soci 39;tap¶Soci 40;tap ¦ Soci 39=tap; Soci 40=tap ¦
            Nom;Posició¶""\"Jan (ros) ⭐""\";tap ¦ Jan (ros) ⭐=tap ¦
            Nom;Malnom;Cognoms;Posició¶Bru;no tengo;0;tap¶Laia;NaN;-;tap¶Jan;Nan;;tap¶0;0;0;0 ¦ Bru=tap; Laia=tap; Nan=tap ¦
            Nom;Cognoms;Posició¶Bru;Gil;tap¶Laia;Null;tap ¦ Bru Gil=tap; Laia=tap ¦ taken-as-empty@3
            Nom;Cognoms;Posició¶Bru;NULL;tap¶Laia Null;;tap ¦ Bru=tap; Laia Null=tap ¦
            Tap: Nil¶Vents: cap de moment¶Dosos: N/A¶Soca: (nadie) ¦ Nil=tap ¦
            Nom;Posició;Fecha de baja¶Bru;tap;00/00/0000¶Laia;tap;1899-12-30¶Jan;tap;31/12/9999 ¦ Bru=tap; Laia=tap; Jan=tap ¦
            Nom;Tap;Vents¶Bru;✔️;✗¶Laia;❌;✓ ¦ Bru=tap; Laia=vents ¦
            Nom;Tap;Vents¶Bru;✓;x¶Laia;x;✓ ¦ Bru=tap; Laia=vents ¦
            Nom;Tap;Vents¶Bru;✓;¶Laia;x;✓ ¦ Bru=tap; Laia=tap+vents ¦
            Nom;Posició¶JOÃO;tap¶Dvořák;tap¶Мария Gil;tap¶Mª D´Aro;tap ¦ JOÃO=tap; Dvořák=tap; Мария Gil=tap; Mª D´Aro=tap ¦
            BAIXOS¶Jan (ros)¶ENXANETA¶Jan (moreno) ¦ refused ¦ unclear-names@4
            MercÃ¨ tap ¦ refused ¦ broken-text@1
            Llu?sa tap ¦ refused ¦ broken-text@1
            Lluнs tap ¦ refused ¦ broken-text@1
            Llu├¡s tap ¦ refused ¦ broken-text@1
            Bru terÃ§os ¦ refused ¦ broken-text@1
            """)
    void aNameLooksLikeAName(String file, String people, String problem) {
        assertReading(file, people, problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            Nom;Posició;Nom;Posició¶Bru;baixos;Laia;enxaneta¶;;Jan;dosos ¦ Bru=baixos; Laia=enxaneta; Jan=dosos ¦ side-by-side@1
            Nom;Tap;Vents;;Nom;Dosos;Enxaneta¶Bru;x;;;Laia;;x ¦ Bru=tap; Laia=enxaneta ¦ side-by-side@1
            Posició;Nom;Cognoms¶Tap;Bru;Gil¶;Laia;Pi¶;Jan;Mas¶Vents;Pol;Rius ¦ Bru Gil=tap; Laia Pi=tap; Jan Mas=tap; Pol Rius=vents ¦ filled-down@1
            Posició;Nom¶tap;Bru¶tap;Pol¶;Laia¶;Jan ¦ Bru=tap; Pol=tap; Laia=; Jan= ¦ no-position@4
            Bru:¶  tap¶  músics¶Laia:¶  crosses, vents ¦ Bru=tap+músics; Laia=crosses+vents ¦
            Nom;Tap;Vents¶Bru;x;x¶;1;1¶Recompte;1;1 ¦ Bru=tap+vents ¦ row-skipped@3
            Nom;Posició¶Bru;tap¶Total castellers: 1;¶Fins divendres a tots!; ¦ Bru=tap ¦ row-skipped@4
            Xiquets de la vila¶¶Bru tap¶Page 1 of 2¶¶Gràcies!¶Joan Gil ¦ Bru=tap ¦ row-skipped@7
            Assaig pinya¶¶Bru tap ¦ Bru=tap ¦ title-skipped@1
            TAP¶Bru¶¶Actualitzat el 3 de març¶¶Salutacions,¶Joan ¦ Bru=tap ¦ row-skipped@7
            Laia gralla¶¶Bru tap¶Jan gralla ¦ Laia=gralla; Bru=tap; Jan=gralla ¦
            Bru tap¶Jan tap¶¶Pau el timbal ¦ Bru=tap; Jan=tap; Pau=el+timbal ¦ unknown-position@4
            Pau el timbal¶¶Bru tap¶¶Jan tap ¦ Pau=el+timbal; Bru=tap; Jan=tap ¦
            Els Ganxets¶=====¶Bru tap¶Jan tap ¦ Bru=tap; Jan=tap ¦ title-skipped@1
            Bru tap¶Jan tap¶¶"Montse" ¦ Bru=tap; Jan=tap; Montse= ¦
            TAP¶Bru¶¶Jan¶¶Montse ¦ Bru=tap; Jan=tap; Montse=tap ¦
            Bru tap¶Jan tap¶¶Montse Vila¶Tresorera ¦ refused ¦ unclear-line@4
            TAP¶Bru¶¶VENTS¶Jan¶¶Montse ¦ refused ¦ unclear-line@7
            Bru tap¶~~Jan dosos~~ ¦ Bru=tap; Jan=dosos ¦ struck-out@2
            TAP¶Bru¶Jan: 150 cm ¦ refused ¦ unclear-shape@3
            Nom: Bru¶Posició: tap¶¶Nom: Jan¶Posició: vents ¦ refused ¦ unclear-shape@4
            Laia gralla¶¶Bru tap¶Jan tap ¦ refused ¦ unclear-line@1
            Bru tap¶Els baixos han de venir a les vuit ¦ refused ¦ unclear-line@2
            TAP¶Bru¶¶No falteu a l'assaig! ¦ refused ¦ unclear-line@4
            Nom;Posicions;;Nens;Posició¶Bru;baixos;;Laia;enxaneta ¦ refused ¦ unclear-columns@1
            Nom;Posició;;;¶Bru;baixos;;Laia;enxaneta ¦ refused ¦ unclear-columns@2
            Bru;baixos;Laia;enxaneta ¦ refused ¦ no-header@1
            Bru baixos     Laia enxaneta ¦ refused ¦ unclear-shape@1
            Nom;Posició¶Bru;tap¶¶Castell;Resultat¶4d8;Carregat ¦ refused ¦ second-header@4
            Laia¶tap¶Bru¶vents ¦ refused ¦ unclear-shape@3
            Bases;Laia;Bru¶Seconds;Jan ¦ refused ¦ unclear-shape@1
            Bases - Laia, Bru¶Seconds - Jan ¦ refused ¦ unclear-shape@1
            name: Bru¶positions: tap ¦ refused ¦ unclear-shape@2
            BEGIN:VCALENDAR¶SUMMARY:pinya ¦ refused ¦ unsupported-format
            [2/3/26, 10:00] Joan: Bru tap ¦ refused ¦ unsupported-format
            """)
    void nobodyVanishesAndNothingBecomesSomebody(String file, String people, String problem) {
        assertReading(file, people, problem);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bru 677 00 11 22 tap",
                "Bru (677001122) tap¶Bru (677001123) vents",
                "Bru tap (tel. 677.001.122)",
                "Nom;Cognoms;Posició¶Bru;Gil +34 677 001 122;tap",
                "Nom;Malnom;Posició¶bru677@example.org;Xic;tap",
                "Nom;Posició¶Bru, C/ Nou 677;tap",
                "Nom;Posició¶Bru;tap, 677 Mill Road",
                "Nom;Tap¶Bru;677001122",
                "Nom;Posició;Truqueu al 677001122¶Bru;tap;",
                "Tap: Laia, Bru 677/001/122",
                "{\"tap\": [\"Bru 46770011Z\"]}"
            })
    void aPhoneNumberOrAnAddressIsNeverKept(String file) {
        ReadResult reading = read(file.replace('¶', '\n'));

        assertThat(reading.people() + " " + reading.problems()).doesNotContain("677");
        assertThat(reading.problems()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Alçada muscle", "Altura al hombro", "Height (shoulder)", "Alçada fins a l'espatlla (cm)"})
    void shouldersAreMoreExactThanAHeight(String header) {
        assertThat(read("Nom;Alçada;Amplada espatlles;" + header + ";Posició\nBru;171;45;143;tap")
                        .roster()
                        .people())
                .extracting(Person::height)
                .containsExactly(143.0);
    }

    @Test
    void someoneWhoHasLeftIsNamed() {
        FileProblem warning = read("Nom;Cognoms;Posició;Baixa\nBru;Gil;tap;\nLaia;Pi;tap;sí")
                .problems()
                .get(0);

        assertThat(warning.fault().code()).isEqualTo("has-left");
        assertThat(warning.message(Locale.ENGLISH)).contains("'Laia Pi'");
        assertThat(warning.message(Locale.forLanguageTag("ca"))).contains("«Laia Pi»");
    }

    @Test
    void aWarningThatWasStoredWithoutTheNameIsStillTold() {
        assertThat(ProblemCode.HAS_LEFT.at(3).message(Locale.ENGLISH)).startsWith("This person has left");
    }

    @Test
    void givenColumnsSettleRivals() {
        Overrides overrides =
                new Overrides(null, null, null, null, List.of(Column.Role.NAME, Column.Role.TICK, Column.Role.TICK));
        byte[] file = "Nom;Baixa;Segona\nLaia;x;".getBytes(StandardCharsets.UTF_8);

        assertThat(peopleOf(RosterReader.read(file, overrides, Samples.LIMITS))).isEqualTo("Laia=baixa");
    }

    private static void assertReading(String file, String people, String problem) {
        ReadResult reading = read(file.replace('¶', '\n'));

        assertThat(reading.isRejected() ? "refused" : peopleOf(reading))
                .as("%s", problemsOf(reading))
                .isEqualTo(people);
        if (problem != null) {
            assertThat(problemsOf(reading)).contains(problem);
        }
    }
}
