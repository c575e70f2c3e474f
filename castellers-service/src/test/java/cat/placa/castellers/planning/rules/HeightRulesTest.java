package cat.placa.castellers.planning.rules;

import static cat.placa.castellers.planning.rules.Castellers.USUAL;
import static cat.placa.castellers.planning.rules.Castellers.full;
import static cat.placa.castellers.planning.rules.Castellers.person;
import static cat.placa.castellers.planning.rules.Castellers.planner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRule;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Person;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeightRulesTest {
    private static final Person BAIX = person("Baix", 140, "baixos");

    @ParameterizedTest
    @CsvSource({"124.9, true", "125, false", "135, false", "135.1, true"})
    void crossaHeight(double height, boolean broken) {
        Lineup lineup = full(around("crosses"), List.of(BAIX, person("Ona", height, "crosses")), List.of());

        assertThat(slotOf(lineup, "Ona").warnings()).isEqualTo(broken ? List.of(HeightRule.CROSSA_HEIGHT) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"134.9, true", "135, false", "148, false", "148.1, true"})
    void contrafortHeight(double height, boolean broken) {
        Lineup lineup = full(around("contraforts"), List.of(BAIX, person("Ona", height, "contraforts")), List.of());

        assertThat(slotOf(lineup, "Ona").warnings())
                .isEqualTo(broken ? List.of(HeightRule.CONTRAFORT_HEIGHT) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"152, false", "152.1, true"})
    void tallerThanFront(double height, boolean broken) {
        List<Person> people = List.of(BAIX, person("Iu", 150, "mans"), person("Ona", height, "pinya"));

        assertThat(slotOf(full(around("mans"), people, List.of()), "Ona").warnings())
                .isEqualTo(broken ? List.of(HeightRule.TALLER_THAN_FRONT) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"120, false", "120.1, true"})
    void childTallerThanBeneath(double height, boolean broken) {
        List<Person> people = List.of(person("Iu", 120, "terços"), person("Ona", height, "enxaneta"));

        assertThat(slotOf(full(USUAL.named("pd4"), people, List.of()), "Ona").warnings())
                .isEqualTo(broken ? List.of(HeightRule.CHILD_TALLER_THAN_BENEATH) : List.of());
    }

    @Test
    void asTallAsCanBeHad() {
        List<Person> people =
                List.of(BAIX, person("Ada", 145, "agulles", "laterals"), person("Zoe", 160, "agulles", "laterals"));
        Template template = around("laterals", "agulles");
        HeightRules tallLaterals = new HeightRules(null, null, null, List.of("lateral"));

        assertThat(slotOf(full(template, people, List.of()), "Zoe").position()).isEqualTo("agulles");
        Lineup changed = planner(template, Extent.NUCLEUS, people, tallLaterals).plan(List.of(), List.of());
        assertThat(slotOf(changed, "Zoe").position()).isEqualTo("laterals");
    }

    @Test
    void asTallAsCanBeHadHoldsInTheOuterCordonsToo() {
        List<Person> people = List.of(
                BAIX,
                person("Iu", 160, "laterals"),
                person("Jan", 160, "mans"),
                person("Ada", 140, "pinya"),
                person("Zoe", 150, "pinya"));

        assertThat(slotOf(full(around("laterals", "mans"), people, List.of()), "Zoe")
                        .position())
                .isEqualTo("mans");
        assertThat(slotOf(full(around("mans", "laterals"), people, List.of()), "Zoe")
                        .position())
                .isEqualTo("mans");
    }

    @Test
    void innerCordonsFillFirstAndWithThoseWhoHaveThePosition() {
        List<Person> people = List.of(
                BAIX, person("Ada", 149, "pinya"), person("Iu", 155, "mans"), person("Ona", 148, "segones mans"));

        Lineup lineup = full(around("mans"), people, List.of());

        assertThat(Stream.of("Iu", "Ona", "Ada")
                        .map(name -> slotOf(lineup, name).cordo()))
                .containsExactly(1, 2, 3);
    }

    @Test
    void childrenAndMusiciansStayOutOfThePinya() {
        List<Person> people = List.of(
                BAIX,
                person("Gal·la", 110, "dosos", "canalla"),
                person("Jan", 130, "dosos", "pinya"),
                person("Pau", 150, "gralles"));
        Planner planner = planner(around("mans"), Extent.FULL, people, HeightRules.DEFAULTS);

        assertThat(planner.plan(List.of(), List.of()).unplaced()).containsExactly("Gal·la", "Pau");
        assertThatThrownBy(() -> planner.plan(List.of(Slot.of("mans", 0, 2, "Gal·la")), List.of()))
                .hasMessageContaining("children and musicians");
    }

    @Test
    void substitutesWhoKeepTheRulesComeFirst() {
        List<Person> people = List.of(
                BAIX, person("Ada", 136, "crosses"), person("Iu", 134, "crosses"), person("Ona", 125, "crosses"));

        assertThat(slotOf(full(around("crosses"), people, List.of()), "Iu").substitutes())
                .containsExactly("Ona", "Ada");
    }

    @Test
    void theTrunkReportsItsLeanWithoutTheInnerPilar() {
        List<Person> people = Stream.concat(
                        Stream.of(140, 141, 142, 143, 160).map(height -> person("B" + height, height, "baixos")),
                        Stream.of(120, 130, 131, 132, 135).map(height -> person("S" + height, height, "segons")))
                .toList();

        Lineup lineup = full(USUAL.named("4d7a"), people, List.of());

        assertThat(slotOf(lineup, "B160").column()).isEqualTo(5);
        assertThat(lineup.floors().subList(0, 3))
                .containsExactly(
                        new Lineup.Level(1, 3.0, false, 0, 3.0),
                        new Lineup.Level(2, 5.0, false, 0, 2.0),
                        new Lineup.Level(3, null, false, 0, null));
    }

    private static Template around(String... positions) {
        return Template.of(
                "small",
                List.of(new Template.Tier("baixos", 1, 1)),
                Stream.of(positions).map(own -> new Template.Crew(own, 1)).toList());
    }

    private static Slot slotOf(Lineup lineup, String name) {
        return lineup.slots().stream()
                .filter(slot -> name.equals(slot.name()))
                .findFirst()
                .orElseThrow();
    }
}
