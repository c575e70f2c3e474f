package cat.placa.castellers.planning.rules;

import static cat.placa.castellers.planning.rules.Castellers.USUAL;
import static cat.placa.castellers.planning.rules.Castellers.full;
import static cat.placa.castellers.planning.rules.Castellers.person;
import static cat.placa.castellers.planning.rules.Castellers.planted;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Person;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The repair of a full pinya after one person leaves. */
class DropoutTest {
    private static final Template TWO_LINES = Template.of(
            "two lines",
            List.of(new Template.Tier("baixos", 1, 1)),
            List.of(new Template.Crew("crosses", 1), new Template.Crew("mans", 1), new Template.Crew("laterals", 1)));

    /** Cesc, the crossa, leaves. Mar and Laia head the two lines, and Mateu and Lluc stand behind them. */
    private static final List<Slot> BEFORE = List.of(
            Slot.of("baixos", 1, 1, "Baix"),
            Slot.of("crosses", 0, 1, "Cesc"),
            Slot.of("mans", 0, 1, "Mar"),
            Slot.of("laterals", 0, 1, "Laia"),
            Slot.of("mans", 0, 2, "Mateu"),
            Slot.of("laterals", 0, 2, "Lluc"));

    /** Where only people in essential places have the position, filling the castell may take a longer chain. */
    @ParameterizedTest
    @MethodSource("cat.placa.castellers.planning.rules.Castellers#castells")
    void oneDropoutMovesAtMostOneLineIfTheCordonsHaveASubstitute(String castell) {
        assertOneLineMoves(castell, (slot, ofCordons) -> isOuter(slot) || ofCordons.contains(slot.position()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pd5", "2d7", "3d7", "4d8", "5d7"})
    void oneDropoutMovesAtMostOneLine(String castell) {
        assertOneLineMoves(castell, (slot, ofCordons) -> true);
    }

    private static boolean isOuter(Slot slot) {
        return slot.cordo() != null && slot.cordo() > 1;
    }

    /** {@code mayDropOut} is given a place, and the positions that people in the outer cordons have. */
    private static void assertOneLineMoves(String castell, BiPredicate<Slot, Set<String>> mayDropOut) {
        Template template = USUAL.named(castell);
        List<Person> people = planted(template, 1);
        List<Slot> before = full(template, people, List.of()).slots();
        Map<String, String> lineOfPlace = new HashMap<>();
        Map<String, String> lineOfPerson = new HashMap<>();
        for (Slot slot : before) {
            boolean follows = slot.cordo() != null && slot.behind() != null;
            lineOfPlace.put(slot.id(), follows ? lineOfPlace.get(slot.behind()) : slot.id());
            lineOfPerson.put(slot.name(), lineOfPlace.get(slot.id()));
        }
        assertThat(full(template, people, before).slots()).isEqualTo(before);

        Set<String> outer =
                before.stream().filter(DropoutTest::isOuter).map(Slot::name).collect(Collectors.toSet());
        Set<String> ofCordons = people.stream()
                .filter(person -> outer.contains(person.name()))
                .flatMap(person -> person.positions().stream())
                .collect(Collectors.toSet());
        List<Slot> pinya = before.stream()
                .filter(slot -> slot.floor() == 0 && mayDropOut.test(slot, ofCordons))
                .toList();
        for (int i = 0; i < pinya.size(); i += 7) {
            String gone = pinya.get(i).name();
            Lineup after = full(
                    template,
                    people.stream().filter(other -> !other.name().equals(gone)).toList(),
                    before);
            assertThat(after.moved().stream().map(lineOfPerson::get).distinct())
                    .as(pinya.get(i).id())
                    .hasSizeLessThan(2);
            assertThat(after.unplaced()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mans", "laterals"})
    void aSubstituteFromTheNucleusIsReplacedFromTheirOwnLine(String positionOfBothReserves) {
        Lineup after = full(TWO_LINES, withReserves(positionOfBothReserves, positionOfBothReserves), BEFORE);

        assertThat(after.feasible()).isTrue();
        assertThat(after.moved())
                .isEqualTo(positionOfBothReserves.equals("mans") ? List.of("Mar", "Mateu") : List.of("Laia", "Lluc"));
    }

    @Test
    void aSecondLineMovesRatherThanLeaveTheNucleusShort() {
        Lineup after = full(TWO_LINES, withReserves("laterals", "pinya"), BEFORE);

        assertThat(after.slots().subList(0, 4)).extracting(Slot::name).containsExactly("Baix", "Laia", "Mar", "Mateu");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mar", "Laia"})
    void theSubstituteWhoFitsTheBaixMovesOver(String fitting) {
        List<Person> people = List.of(
                person("Baix", 145, "baixos"),
                person("Mar", fitting.equals("Mar") ? 138 : 144, "mans", "crosses"),
                person("Laia", fitting.equals("Laia") ? 138 : 144, "laterals", "crosses"),
                person("Mateu", 137, "mans"),
                person("Lluc", 137, "laterals"));

        assertThat(full(TWO_LINES, people, BEFORE).slots().get(1).name()).isEqualTo(fitting);
    }

    private static List<Person> withReserves(String positionOfMateu, String positionOfLluc) {
        return List.of(
                person("Baix", 145, "baixos"),
                person("Mar", 138, "mans", "crosses"),
                person("Laia", 138, "laterals", "crosses"),
                person("Mateu", 137, positionOfMateu),
                person("Lluc", 137, positionOfLluc));
    }
}
