package cat.placa.castellers.planning.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.castellers.planning.rules.castell.Catalogue;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Roster;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private static final Catalogue USUAL = new Catalogue(List.of());
    private static final List<String> POSITIONS = List.of("baixos", "segons", "dosos", "enxaneta");
    private static final Template SMALL = Template.of(
            "small",
            List.of(
                    new Template.Tier("baixos", 1, 2),
                    new Template.Tier("segons", 2, 2),
                    new Template.Tier("dosos", 3, 1),
                    new Template.Tier("enxaneta", 4, 1)),
            List.of());
    private static final List<Place> PLACES = SMALL.places(Extent.TRUNK);

    @ParameterizedTest
    @CsvSource({
        "3d7, 16, 40",
        "4 de 8, 24, 56",
        "4/6, 16, 48",
        "Pilar de cinc, 5, 17",
        "td7, 12, 31",
        "5de6, 22, 57",
        "4 de 7 amb l'agulla, 24, 56",
        "4d7p, 24, 56",
        "4 de 8 amb l'agulla, 30, 62",
        "3d6a, 17, 41",
        "p4, 4, 16",
        "t7, 12, 31",
        "3de7, 16, 40",
        "2 de 8 amb folre, 39, 58",
        "pilar de 8 amb folre i manilles, 40, 52",
        "3d9f, 58, 82",
        "7d7, 35, 85",
        "9d6, 37, 97"
    })
    void eachCastellHasItsPeopleHoweverItIsTyped(String typed, int trunk, int withNucleus) {
        assertThat(USUAL.named(typed).places(Extent.TRUNK)).hasSize(trunk);
        assertThat(USUAL.named(typed).places(Extent.NUCLEUS))
                .hasSize(withNucleus)
                .doesNotHaveDuplicates();
    }

    @Test
    void feasibilityAndIrreplaceablePeopleEqualBruteForce() {
        Set<Integer> outcomes = new HashSet<>();
        for (int seed = 0; seed < 300; seed++) {
            List<Person> people = randomPeople(seed);
            Lineup lineup = plan(people, List.of(), List.of());

            assertThat(lineup.missing())
                    .as("seed %d", seed)
                    .isEqualTo(fewestMissing(people))
                    .isEqualTo(lineup.slots().stream()
                            .filter(slot -> slot.name() == null)
                            .count());
            assertThat(lineup.irreplaceable())
                    .isEqualTo(people.stream()
                            .filter(person -> lineup.feasible() && fewestMissing(without(people, person.name())) > 0)
                            .map(Person::name)
                            .toList());
            assertThat(lineup.slots().stream().map(Slot::name).filter(Objects::nonNull))
                    .doesNotHaveDuplicates();
            assertThat(lineup.slots())
                    .allMatch(slot -> slot.name() == null
                            || able(people, List.of(slot.position())).contains(slot.name()));
            assertThat(lineup.shortages().stream()
                            .mapToInt(shortage -> shortage.needed() - shortage.available())
                            .sum())
                    .isEqualTo(lineup.missing());
            assertThat(lineup.shortages()).allSatisfy(shortage -> {
                assertThat(shortage.people())
                        .isEqualTo(able(people, shortage.positions()))
                        .hasSize(shortage.available())
                        .hasSizeLessThan(shortage.needed());
                assertThat(PLACES)
                        .filteredOn(place -> shortage.positions().contains(place.position()))
                        .hasSize(shortage.needed());
            });
            outcomes.add(lineup.missing());
        }
        assertThat(outcomes).contains(0, 1, 2);
    }

    @Test
    void aRepairKeepsAsManyInPlaceAsBruteForce() {
        int chains = 0;
        for (int seed = 0; seed < 300; seed++) {
            List<Slot> previous = plan(randomPeople(seed), List.of(), List.of()).slots();
            List<Person> rest = without(
                    randomPeople(seed), previous.get(seed % PLACES.size()).name());
            int missing = fewestMissing(rest);

            Lineup repaired = plan(rest, List.of(), previous);

            long best = fillings(rest, 0)
                    .filter(filling -> Collections.frequency(filling, null) == missing)
                    .mapToLong(filling -> kept(
                            previous,
                            filling.stream()
                                    .map(person -> person == null ? null : person.name())
                                    .toList()))
                    .max()
                    .orElseThrow();
            assertThat(repaired.missing()).isEqualTo(missing);
            assertThat(kept(previous, repaired.slots().stream().map(Slot::name).toList()))
                    .as("seed %d", seed)
                    .isEqualTo(best);
            chains += repaired.moved().isEmpty() ? 0 : 1;
        }
        assertThat(chains).isPositive();
    }

    @Test
    void theLeastLevelFloorIsAsLevelAsBruteForce() {
        for (int seed = 0; seed < 300; seed++) {
            List<Person> people = randomPeople(seed);
            OptionalDouble best = fillings(people, 0)
                    .filter(filling -> !filling.contains(null))
                    .mapToDouble(filling -> Math.max(
                            Math.abs(filling.get(0).height() - filling.get(1).height()),
                            Math.abs(filling.get(2).height() - filling.get(3).height())))
                    .min();
            if (best.isPresent()) {
                Lineup.Level worst = Collections.max(
                        plan(people, List.of(), List.of()).floors(), Comparator.comparing(Lineup.Level::spread));
                assertThat(worst.spread()).as("seed %d", seed).isEqualTo(best.getAsDouble());
                assertThat(worst.uneven()).isEqualTo(best.getAsDouble() > 5);
            }
        }
    }

    @Test
    void aPinIsKeptAndItsFloorIsLevelledAroundIt() {
        List<Person> people = List.of(
                baix("Alt", 170),
                baix("Bru", 140),
                baix("Cesc", 140),
                baix("Dani", 168),
                new Person("Eloi", List.of("baixos"), null));

        Lineup lineup = plan(people, List.of(Slot.of("baix", 1, 2, "Alt")), List.of());

        assertThat(lineup.slots().subList(0, 2)).extracting(Slot::name).containsExactly("Dani", "Alt");
        assertThat(lineup.slots().get(0).substitutes()).containsExactly("Bru", "Cesc", "Eloi");
    }

    @ParameterizedTest
    @CsvSource({"segons, 2, 1, Bru, does not give", "baixos, 1, 3, Bru, no place", "baixos, 1, 1, bru, Is it 'Bru'?"})
    void aPinThatCannotHoldIsRefused(String position, int floor, int column, String name, String why) {
        assertThatThrownBy(() ->
                        plan(List.of(baix("Bru", 140)), List.of(Slot.of(position, floor, column, name)), List.of()))
                .isInstanceOf(PlanException.class)
                .hasMessageContaining(why);
    }

    @Test
    void anUnlikeNameIsNotSuggested() {
        assertThatThrownBy(() -> plan(List.of(baix("Bru", 140)), List.of(Slot.of("baixos", 1, 1, "Ona")), List.of()))
                .hasMessage("Nobody in the roster is called 'Ona'.");
    }

    private static Person baix(String name, double height) {
        return new Person(name, List.of("baixa"), height);
    }

    private static Lineup plan(List<Person> people, List<Slot> pinned, List<Slot> previous) {
        return new Planner(
                        SMALL,
                        Extent.TRUNK,
                        new Attendance(new Roster(people), new Synonyms(Map.of()), null, null),
                        HeightRules.DEFAULTS)
                .plan(pinned, previous);
    }

    private static List<Person> randomPeople(int seed) {
        Random random = new Random(31L * seed * seed);
        return IntStream.range(0, 5 + seed % 4)
                .mapToObj(i -> new Person(
                        "P" + i,
                        POSITIONS.stream()
                                .filter(position -> random.nextInt(5) < 2)
                                .toList(),
                        130.0 + random.nextInt(30)))
                .toList();
    }

    /** Every way to fill the places from {@code first} on, with null for one left empty. */
    private static Stream<List<Person>> fillings(List<Person> people, int first) {
        if (first == PLACES.size()) {
            return Stream.of(List.of());
        }
        return Stream.concat(
                        Stream.of((Person) null),
                        people.stream()
                                .filter(person -> person.positions()
                                        .contains(PLACES.get(first).position())))
                .flatMap(chosen -> fillings(without(people, chosen == null ? null : chosen.name()), first + 1)
                        .map(rest ->
                                Stream.concat(Stream.of(chosen), rest.stream()).toList()));
    }

    private static int fewestMissing(List<Person> people) {
        return fillings(people, 0)
                .mapToInt(filling -> Collections.frequency(filling, null))
                .min()
                .orElseThrow();
    }

    private static long kept(List<Slot> previous, List<String> names) {
        return IntStream.range(0, names.size())
                .filter(i -> names.get(i) != null
                        && names.get(i).equals(previous.get(i).name()))
                .count();
    }

    private static List<Person> without(List<Person> people, String name) {
        return people.stream().filter(person -> !person.name().equals(name)).toList();
    }

    private static List<String> able(List<Person> people, List<String> positions) {
        return people.stream()
                .filter(person -> !Collections.disjoint(person.positions(), positions))
                .map(Person::name)
                .toList();
    }
}
