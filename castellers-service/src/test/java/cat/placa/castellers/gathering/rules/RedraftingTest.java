package cat.placa.castellers.gathering.rules;

import static cat.placa.castellers.planning.rules.Castellers.id;
import static cat.placa.castellers.planning.rules.Castellers.person;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.Castellers;
import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedraftingTest {
    private static final Blueprint WHOLE =
            new Blueprint(Castellers.USUAL.named("4d7"), Extent.FULL, HeightRules.DEFAULTS);
    private static final Blueprint TORRE =
            new Blueprint(Castellers.USUAL.named("2d6"), Extent.TRUNK, HeightRules.DEFAULTS);

    private final List<Person> people = Castellers.planted(WHOLE.template(), 3);

    @Test
    void aLineupIsDescribedAsItStandsAndNeedsNoRepair() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();

        assertThat(drafted.placements()).hasSameSizeAs(people);
        assertThat(new Redrafting(drafted).described().people())
                .hasSameSizeAs(people)
                .allSatisfy((place, person) -> assertThat(
                                drafted.placements().get(place.id()).person())
                        .isEqualTo(person));
        assertThat(Move.between(drafted, new Redrafting(drafted).repaired(Set.of(Absence.DROPPED_OUT))))
                .isEmpty();
        assertThat(new Redrafting(drafted).nextAttempt().placements()).isEqualTo(drafted.placements());
    }

    @Test
    void nobodyIsBesideSomeoneFurtherAlongTheirOwnLine() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();
        Map<Place, Spot> byPlace = drafted.outline().stream().collect(Collectors.toMap(Spot::place, spot -> spot));

        for (Spot own : drafted.outline()) {
            List<Spot> beside = Neighbour.of(own, drafted).stream()
                    .filter(neighbour -> neighbour.relation() == Neighbour.Relation.BESIDE)
                    .map(Neighbour::spot)
                    .toList();
            assertThat(beside)
                    .as(own.place().id())
                    .noneMatch(other -> byPlace.containsKey(other.behind())
                            && own.place().equals(byPlace.get(other.behind()).behind()));
        }
    }

    @Test
    void aDropoutIsNobodysSubstitute() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();
        UUID leaver = substitutes(new Redrafting(drafted).described()).get(0);

        Lineup after = new Redrafting(
                        lineup(WHOLE, people, person -> !person.id().equals(leaver), drafted.placements()))
                .described();

        assertThat(after.people()).containsValue(leaver);
        assertThat(substitutes(after)).doesNotContain(leaver);
    }

    @Test
    void aLeaverAndAnInjuredMemberKeepTheirPlacesUntilTheRepair() {
        Person member = person("Marc", 140, "baixos");
        Person leaver = person("Marc", 150, "baixos").withId(id("the Marc who left"));
        Person injured = new Person(id("Ona"), "Ona", List.of("baixos"), 143.0, null, true);
        Turnout turnout = new Turnout(List.of(
                new Attendee(member, Attendee.Origin.ROSTER, null, true),
                new Attendee(injured, Attendee.Origin.ROSTER, null, true),
                new Attendee(leaver, Attendee.Origin.FORMER, null, null)));
        SavedLineup saved = new SavedLineup(
                TORRE,
                new Synonyms(Map.of()),
                turnout,
                Map.of(
                        "baixos.1.1", new Placement(leaver.id(), "baixos", true),
                        "baixos.1.2", new Placement(injured.id(), "baixos", false)));

        Lineup described = new Redrafting(saved).described();
        assertThat(described.floors().get(0).spread()).isEqualTo(7);
        assertThat(described.feasibility().shortages().get(0).people()).containsExactly(member.id());
        assertThat(Move.between(saved, new Redrafting(saved).repaired(Set.of(Absence.DROPPED_OUT))))
                .extracting(move -> move.who().person())
                .containsExactly(leaver, injured, member);
    }

    @Test
    void aLapsedPinKeepsNobodyFromBeingASubstituteWhoeverDropsOut() {
        List<Person> two = List.of(person("Laia", 100, "enxaneta"), person("Bru", 150, "baixos"));
        Map<String, Placement> placements = Map.of(
                "laterals.0.9", new Placement(id("Laia"), "laterals", true),
                "baixos.1.1", new Placement(id("Bru"), "baixos", false));

        for (boolean bruIsPresent : List.of(true, false)) {
            SavedLineup saved =
                    lineup(WHOLE, two, person -> bruIsPresent || person.name().equals("Laia"), placements);

            assertThat(saved.spotOf(id("Laia")).orElseThrow().cordo()).isEqualTo(2);
            assertThat(substitutes(new Redrafting(saved).described())).containsOnly(id("Laia"));
        }
    }

    @Test
    void whoeverWasCheckedInFirstDoesNotKeepAFloorUneven() {

        List<Person> baixos = Stream.of(140.0, 147.0, 148.0)
                .map(height -> new Person("Baix " + height, List.of("baixos"), height).withId(UUID.randomUUID()))
                .toList();
        Map<String, Placement> halfFilled = new Redrafting(
                        lineup(TORRE, baixos, person -> person.height() < 148, Map.of()))
                .nextAttempt()
                .placements();
        Redrafting later = new Redrafting(lineup(TORRE, baixos, person -> true, halfFilled));

        assertThat(later.described().floors().get(0).spread()).isEqualTo(7);
        assertThat(List.of(later.nextAttempt(), later.repaired(Set.of())))
                .allMatch(lineup ->
                        new Redrafting(lineup).described().floors().get(0).spread() == 1);
    }

    @Test
    void aPinDoesNotKeepAChildInAnAdultsPlace() {
        Person child = new Person("Laia", List.of("enxaneta"), 100.0).withId(UUID.randomUUID());
        Map<String, Placement> pinnedAsAnAdult = Map.of("baixos.1.1", new Placement(child.id(), "baixos", true));

        Redrafting redrafting = new Redrafting(lineup(WHOLE, List.of(child), person -> true, pinnedAsAnAdult));

        for (SavedLineup redrafted : List.of(redrafting.repaired(Set.of()), redrafting.levelled())) {
            assertThat(redrafted.placements().values())
                    .extracting(Placement::position)
                    .containsExactly("enxaneta");
        }
    }

    private static List<UUID> substitutes(Lineup lineup) {
        return lineup.spots().stream()
                .flatMap(spot -> lineup.substitutes(spot).stream())
                .toList();
    }

    private static SavedLineup lineup(
            Blueprint blueprint, List<Person> people, Predicate<Person> present, Map<String, Placement> placements) {
        Turnout turnout = new Turnout(people.stream()
                .map(person -> new Attendee(person, Attendee.Origin.ROSTER, null, present.test(person)))
                .toList());
        return new SavedLineup(blueprint, new Synonyms(Map.of()), turnout, placements);
    }
}
