package cat.placa.castellers.roster.rules.reconciliation;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.roster.rules.Edits;
import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Leaver;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Stake;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import cat.placa.castellers.rosterfile.rules.RosterReader;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each example is two files, and what each row of the second is taken for: a row of the first, a question, or new. */
class WhoIsWhoTest {
    private static final Limits LIMITS = new Limits(1 << 24, 1 << 24, 200_000, 100, 200, 100);

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            case, spacing and typography | ;Marcel·la;D'Ors; / ;Anna Maria;; | ;MARCEL.LA;D’Ors; / ;AnnaMaria;; | 1 2
            accents keep two apart | ;Nuria;; / ;Núria;; | ;Núria;; / ;Nuria;; | 2 1
            a namesake leaves | ;Marc;Puig;Marc / ;Marc;Soler;Marc | ;Marc;Soler;Marc | 2
            a namesake replaces him | ;Marc;Puig;Marc | ;Marc;Soler;Marc | new
            a nickname is given | ;Joan;Puig; | ;Joan;Puig;Xino | 1
            a nickname changes | ;Joan;Puig;Xino | ;Joan;Puig;Tito | 1?
            a number bears that out | 4;Joan;Puig;Xino | 4;Joan;Puig;Tito | 1
            a surname is corrected | ;Joan;Puch;Xino | ;Joan;Puig;Xino | 1?
            a surname is added | ;Marc;; | ;Marc;Puig; / ;Marc;Soler; | 1? 1?
            and a child takes his name | 12;Marc;; | 12;Marc;Puig; / 57;Marc;; | 1? 1?
            the same with a full name | 12;Marc;Puig; | 12;Marc;Puig Vila; / 57;Marc;Puig; | 1? 1?
            one new number | 1;Eva;; / 2;Marc;; | 1;Eva;; / 57;Marc;; | 1 2?
            all numbers are new | 1;Eva;; / 2;Marc;; | 101;Eva;; / 102;Marc;; | 1 2
            a row is deleted above | 1;Eva;; / 2;Iu;; / 3;Ona;; | 1;Iu;; / 2;Ona;; | 2 3
            numbers tell namesakes apart | 3;Marc;Puig; / 4;Marc;Puig; | 4;Marc;Puig; / 9;Marc;Puig; | 2 1?
            but not once they shift | 3;Marc;Puig; / 4;Marc;Puig; | 3;Anna;; / 4;Marc;Puig; / 5;Marc;Puig; | 1? 1?2? 1?2?
            only a nickname was stored | ;Xino;; | ;Joan;Puig;Xino | 1
            or a namesake's shown name | ;Marc Puig;; / ;Tito Soler;; | ;Marc;Puig Vila;Marc / ;Pau;Soler Mas;Tito | 1 2
            or one with a number | 3;Marc (3);; / 4;Marc (4);; | 4;Marc;; | 2
            a stored nickname fits two | ;Marc;; | ;Marc;Puig;Marc / ;Marc;Soler;Marc | 1? 1?
            an export has shown names | ;Marc;Puig Vila;Marc / ;Marc;Soler;Marc / ;Joan;Mas;Xino | ;Marc Puig;; / ;Marc Soler;; / ;Xino;; | 1 2 3
            """)
    void members(String why, String first, String second, String expected) {
        List<RosterEntry> roster = stored(first);

        assertThat(verdicts(roster, second, history(roster, List.of()))).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a full name | ;Eva;Mas; | ;EVA;MAS; | 1
            a given name with its number | 7;Eva;; | 007;Eva;; | 1
            a given name | ;Eva;; | ;Eva;; | 1?
            two given names | ;Josep Maria;; | ;Josep Maria;; | 1?
            a given name and an initial | ;Eva M.;; | ;Eva M.;; | 1?
            a number | 7;Eva;Mas; | 7;Ona;Roca; | 1?
            another number | 7;Eva;Mas; | 8;Eva;Mas; | 1?
            another surname | ;Eva;Mas;Eva | ;Eva;Roca;Eva | new
            two had the name | 7;Eva;Mas; / 8;Eva;Mas; | ;Eva;Mas; | 1?2?
            """)
    void leavers(String why, String left, String second, String expected) {
        List<RosterEntry> leavers = stored(left);

        assertThat(verdicts(leavers, second, history(List.of(), leavers))).isEqualTo(expected);
    }

    @Test
    void aMemberKnownByAGivenNameIsNotTakenForALeaverWhoHasTheFullOne() {
        List<RosterEntry> both = Stream.of(";Marc;;", ";Marc;Puig;Marc")
                .flatMap(row -> stored(row).stream())
                .toList();

        assertThat(verdicts(both, ";Marc;Puig;Marc", history(both.subList(0, 1), both.subList(1, 2))))
                .isEqualTo("1?2?");
    }

    @Test
    void anyNumberOfNamesakesAreToldApartByTheirNumbers() {
        String file = IntStream.rangeClosed(1, 20_000)
                .mapToObj("%d;Marc;Puig;"::formatted)
                .collect(Collectors.joining(" / "));
        List<RosterEntry> roster = stored(file);

        assertThat(reconcile(read(file), history(roster, List.of()), Choices.NONE, LIMITS)
                        .roster())
                .isEqualTo(roster);
    }

    @Test
    void onePersonCannotBeSaidToBeTwoRows() {
        CollaHistory colla = history(stored(";Marc;;"), List.of());
        ReadResult file = read(";Marc;Puig; / ;Marc;Soler;");
        SortedSet<String> both = reconcile(file, colla, Choices.NONE, LIMITS).questions().stream()
                .map(Question::id)
                .collect(Collectors.toCollection(TreeSet::new));

        assertThat(reconcile(file, colla, new Choices(both, new TreeSet<>(), false, false), LIMITS)
                        .problems())
                .extracting(FileProblem::fault)
                .containsExactly(ProblemCode.CONFLICTING_ANSWERS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nom;Posicions;Lesionat / Eva;baixos; | false
            Nom;Posicions;Estat / Eva;baixos;activa | false
            Nom;Posicions;Lesionat / Eva;baixos;potser | true
            Nom;Posicions / Eva;baixos | true
            """)
    void aFileEndsItsOwnInjuryOnlyBySayingSo(String file, boolean injured) {
        RosterEntry eva = RosterEntry.of(new Person(UUID.randomUUID(), "Eva", List.of("baixos"), null, null, true));

        Reconciliation outcome =
                reconcile(readText(file.replace(" / ", "\n")), history(List.of(eva), List.of()), Choices.NONE, LIMITS);

        assertThat(outcome.roster().get(0).person().injured()).isEqualTo(injured);
    }

    @Test
    void aStoredNumberGivesWayToTheFiles() {
        Reconciliation outcome = reconcile(
                read(";Eva;Mas; / 07;Ona;Roca;"),
                history(stored("7;Eva;Mas; / ;Ona;Roca;"), List.of()),
                Choices.NONE,
                LIMITS);

        assertThat(outcome.roster())
                .extracting(entry -> entry.person().memberNumber())
                .containsExactly(null, "07");
        assertThat(outcome.problems()).extracting(FileProblem::fault).containsExactly(ProblemCode.NUMBER_MOVED);
    }

    private static String verdicts(List<RosterEntry> known, String second, CollaHistory colla) {
        List<UUID> ids = known.stream().map(RosterEntry::id).toList();
        Reconciliation outcome = reconcile(read(second), colla, Choices.NONE, LIMITS);
        return outcome.roster().stream()
                .map(entry -> entry.person().id() != null
                        ? String.valueOf(ids.indexOf(entry.id()) + 1)
                        : outcome.questions().stream()
                                .map(Question::doubt)
                                .filter(doubt ->
                                        doubt != null && doubt.row().name().equals(entry.name()))
                                .map(doubt -> ids.indexOf(doubt.known().id()) + 1 + "?")
                                .sorted()
                                .reduce(String::concat)
                                .orElse("new"))
                .collect(Collectors.joining(" "));
    }

    /** Everyone has a link. */
    private static CollaHistory history(List<RosterEntry> roster, List<RosterEntry> leavers) {
        return new CollaHistory(
                roster,
                isWanted -> leavers.stream()
                        .map(entry -> new Leaver(entry, false))
                        .filter(isWanted)
                        .toList(),
                ErasedNames.NONE,
                ids -> ids.stream().collect(Collectors.toMap(id -> id, id -> new Stake(true, false, false, false))));
    }

    private static List<RosterEntry> stored(String rows) {
        return read(rows).people().stream()
                .map(row -> new RosterEntry(row.person().withId(UUID.randomUUID()), row.names(), Edits.NONE))
                .toList();
    }

    private static ReadResult read(String rows) {
        return readText("Núm. soci;Nom;Cognoms;Malnom;Posicions\n" + rows.replace(" / ", ";pinya\n") + ";pinya\n");
    }

    private static ReadResult readText(String text) {
        ReadResult file = RosterReader.read(text.getBytes(StandardCharsets.UTF_8), Overrides.NONE, LIMITS);
        assertThat(file.isRejected()).as("%s", file.problems()).isFalse();
        return file;
    }

    private static Reconciliation reconcile(ReadResult file, CollaHistory colla, Choices choices, Limits limits) {
        return Reconciliation.of(file.people(), file.problems(), colla, choices, limits);
    }
}
