package cat.placa.castellers.planning.rules;

import static cat.placa.castellers.planning.rules.Castellers.USUAL;
import static cat.placa.castellers.planning.rules.Castellers.full;
import static cat.placa.castellers.planning.rules.Castellers.heights;
import static cat.placa.castellers.planning.rules.Castellers.id;
import static cat.placa.castellers.planning.rules.Castellers.ids;
import static cat.placa.castellers.planning.rules.Castellers.person;
import static cat.placa.castellers.planning.rules.Castellers.place;
import static cat.placa.castellers.planning.rules.Castellers.planner;
import static cat.placa.castellers.planning.rules.Castellers.planted;
import static cat.placa.castellers.planning.rules.Castellers.standing;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Person;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinyaTest {
    private static final Person BAIX = person("Baix", 145, "baixos");
    private static final List<String> NUCLEUS = List.of("contraforts", "crosses", "mans", "laterals");
    private static final Template SMALL = Template.of(
            "small",
            List.of(new Template.Tier("baixos", 1, 1)),
            List.of(
                    new Template.Crew("contraforts", 1),
                    new Template.Crew("crosses", 1),
                    new Template.Crew("mans", 2)));

    @ParameterizedTest
    @MethodSource("cat.placa.castellers.planning.rules.Castellers#castells")
    void aPlantedFaultlessPinyaIsFound(String castell) {
        Template template = USUAL.named(castell);
        for (int seed = 0; seed < 5; seed++) {
            List<Person> people = planted(template, seed);

            Lineup lineup = full(template, people, Previous.NONE);

            assertThat(lineup.faults()).as("seed %d", seed).isZero();
            assertThat(standing(lineup))
                    .hasSameSizeAs(people)
                    .doesNotContainNull()
                    .doesNotHaveDuplicates();
            assertThat(lineup.floors()).noneMatch(Lineup.Level::uneven);
        }
    }

    @Test
    void aSmallPinyaBreaksAsFewRulesAsBruteForce() {
        Set<Long> outcomes = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(31L * seed * seed);
            List<Person> people = new ArrayList<>();
            for (int i = 0; i < 7; i++) {
                String sure = i < 4 ? NUCLEUS.get(Math.min(i, 2)) : "pinya";
                people.add(person("P" + i, 128 + random.nextInt(30), sure, NUCLEUS.get(random.nextInt(4))));
            }
            List<Long> faults = new ArrayList<>();
            permute(people, 0, order -> faultsOfSmall(order).forEach(faults::add));

            Lineup lineup =
                    full(SMALL, Stream.concat(Stream.of(BAIX), people.stream()).toList(), Previous.NONE);

            assertThat(lineup.unplaced()).isEmpty();
            assertThat((long) lineup.faults()).as("seed %d", seed).isEqualTo(Collections.min(faults));
            outcomes.add((long) lineup.faults());
        }
        assertThat(outcomes).contains(0L, 1L, 2L);
    }

    @Test
    void aNucleusIsAsTallAsBruteForce() {
        Template template = Template.of(
                "tall", SMALL.trunk(), List.of(new Template.Crew("agulles", 1), new Template.Crew("mans", 2)));
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(31L * seed * seed);
            List<Person> people = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                String other = List.of("agulles", "mans", "pinya").get(random.nextInt(3));
                people.add(person("P" + i, 140 + random.nextInt(30), i % 2 == 0 ? "agulles" : "mans", other));
            }
            List<Double> sums = new ArrayList<>();
            permute(people, 0, order -> {
                if (have(order, "agulles", "mans", "mans")) {
                    sums.add(order.stream().limit(3).mapToDouble(Person::height).sum());
                }
            });

            Lineup lineup = planner(template, Extent.NUCLEUS, people, HeightRules.DEFAULTS)
                    .plan(Map.of(), Previous.NONE);

            assertThat(heights(lineup, people).values().stream()
                            .mapToDouble(height -> height)
                            .sum())
                    .as("seed %d", seed)
                    .isEqualTo(Collections.max(sums));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4d7", "3d7", "4d8", "2d7", "3d9f"})
    void theSampleCollaBuildsALevelCastellOnAFaultlessPinya(String castell) {
        Lineup lineup = full(USUAL.named(castell), Castellers.sample(), Previous.NONE);

        assertThat(standing(lineup)).hasSizeGreaterThan(170).doesNotContainNull();
        assertThat(lineup.faults()).isZero();
        assertThat(lineup.floors()).noneMatch(Lineup.Level::uneven);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pd5", "4d7", "3d8a"})
    void namesDoNotDecideWhoStandsWhere(String castell) {
        List<Person> people = Castellers.sample();
        List<Person> renamed = IntStream.range(0, people.size())
                .mapToObj(i -> new Person(
                                "P" + (999 - i),
                                people.get(i).positions(),
                                people.get(i).height())
                        .withId(people.get(i).id()))
                .toList();

        assertThat(heights(full(USUAL.named(castell), renamed, Previous.NONE), people))
                .isEqualTo(heights(full(USUAL.named(castell), people, Previous.NONE), people));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pd5", "4d7", "3d8a"})
    void neitherIdsNorTheOrderOfTheRosterDecideAnything(String castell) {
        List<Person> people = Castellers.sample();
        List<Person> others = new ArrayList<>(people.stream()
                .map(person -> person.withId(id("other " + person.name())))
                .toList());
        Collections.shuffle(others, new Random(1));

        assertThat(draftAndRepairByName(castell, others)).isEqualTo(draftAndRepairByName(castell, people));
    }

    @Test
    void aPinInAnOuterCordoIsKept() {
        List<Person> people = List.of(BAIX, person("Iu", 160, "mans"), person("Ona", 150, "mans"));

        Map<Place, UUID> pin = Map.of(place(SMALL, "mans.0.3"), id("Iu"));

        Lineup lineup =
                planner(SMALL, Extent.FULL, people, HeightRules.DEFAULTS).plan(pin, Previous.NONE);

        assertThat(lineup.people()).containsAllEntriesOf(pin);
    }

    @Test
    void theBaixosAreThoseForWhomThereAreCrosses() {
        Template torre = Template.of(
                "torre", List.of(new Template.Tier("baixos", 1, 2)), List.of(new Template.Crew("crosses", 4)));
        List<Person> people = Stream.concat(
                        IntStream.range(0, 4).mapToObj(i -> person("C" + i, 140, "crosses")),
                        Stream.of(
                                person("Ada", 135, "baixos"),
                                person("Bru", 135, "baixos"),
                                person("Iu", 149, "baixos"),
                                person("Ona", 151, "baixos")))
                .toList();

        assertThat(full(torre, people, Previous.NONE).unplaced())
                .containsExactlyInAnyOrderElementsOf(ids("Ada", "Bru"));
    }

    /** Each spot's holder and substitutes, before and after those whose names begin with A drop out. */
    private static List<List<String>> draftAndRepairByName(String castell, List<Person> people) {
        Map<UUID, String> names = people.stream().collect(Collectors.toMap(Person::id, Person::name));
        List<Person> rest =
                people.stream().filter(person -> !person.name().startsWith("A")).toList();
        Lineup draft = full(USUAL.named(castell), people, Previous.NONE);
        return Stream.of(draft, full(USUAL.named(castell), rest, Previous.of(draft.people())))
                .flatMap(lineup -> lineup.spots().stream()
                        .map(spot -> Stream.concat(lineup.personAt(spot).stream(), lineup.substitutes(spot).stream())
                                .map(names::get)
                                .toList()))
                .toList();
    }

    /** The order is the contrafort, the crossa, and then each cordó. Empty if someone lacks their position. */
    private static Stream<Long> faultsOfSmall(List<Person> order) {
        if (!have(order, "contraforts", "crosses", "mans", "mans")) {
            return Stream.empty();
        }
        double[] cm = order.stream().mapToDouble(Person::height).toArray();
        return Stream.of(Stream.of(
                        cm[0] < 140 || cm[0] > 153,
                        cm[1] < 130 || cm[1] > 140,
                        cm[4] > cm[2] + 2,
                        cm[5] > cm[3] + 2,
                        cm[6] > cm[4] + 2)
                .filter(broken -> broken)
                .count());
    }

    private static boolean have(List<Person> order, String... positions) {
        return IntStream.range(0, positions.length)
                .allMatch(i -> order.get(i).positions().contains(positions[i]));
    }

    private static void permute(List<Person> people, int first, Consumer<List<Person>> visit) {
        if (first == people.size()) {
            visit.accept(people);
        }
        for (int i = first; i < people.size(); i++) {
            Collections.swap(people, first, i);
            permute(people, first + 1, visit);
            Collections.swap(people, first, i);
        }
    }
}
