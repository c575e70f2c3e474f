package cat.placa.castellers.gathering.rules;

import static cat.placa.castellers.gathering.rules.Evenings.checkedIn;
import static cat.placa.castellers.gathering.rules.Evenings.lineup;
import static cat.placa.castellers.gathering.rules.Evenings.nextAttempt;
import static cat.placa.castellers.gathering.rules.Evenings.redrafting;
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
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedraftingTest {
    private static final Blueprint WHOLE =
            new Blueprint(Castellers.USUAL.named("4d7"), Extent.FULL, HeightRules.DEFAULTS, null, null, false);
    private static final Blueprint TORRE =
            new Blueprint(Castellers.USUAL.named("2d6"), Extent.TRUNK, HeightRules.DEFAULTS, null, null, false);

    private final List<Person> people = Castellers.planted(WHOLE.template(), 3);

    @Test
    void aLineupIsDescribedAsItStandsAndNeedsNoRepair() {
        SavedLineup drafted = nextAttempt(lineup(WHOLE, people, person -> true, Map.of()));

        assertThat(drafted.placements()).hasSameSizeAs(people);
        assertThat(redrafting(drafted).described().people())
                .hasSameSizeAs(people)
                .allSatisfy((place, person) -> assertThat(
                                drafted.placements().get(place.id()).person())
                        .isEqualTo(person));
        assertThat(Move.between(drafted, redrafting(drafted).repaired(Set.of(Absence.DROPPED_OUT))))
                .isEmpty();
        assertThat(nextAttempt(drafted).placements()).isEqualTo(drafted.placements());
    }

    @Test
    void nobodyIsBesideSomeoneFurtherAlongTheirOwnLine() {
        SavedLineup drafted = nextAttempt(lineup(WHOLE, people, person -> true, Map.of()));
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
        SavedLineup drafted = nextAttempt(lineup(WHOLE, people, person -> true, Map.of()));
        UUID leaver = substitutes(redrafting(drafted).described()).get(0);

        Lineup after = redrafting(lineup(WHOLE, people, person -> !person.id().equals(leaver), drafted.placements()))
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
                new Attendee(member, Attendee.Origin.ROSTER, checkedIn(true)),
                new Attendee(injured, Attendee.Origin.ROSTER, checkedIn(true)),
                new Attendee(leaver, Attendee.Origin.FORMER, Marks.NONE)));
        SavedLineup saved = new SavedLineup(
                TORRE,
                new Synonyms(Map.of()),
                turnout,
                Map.of(
                        "baixos.1.1", new Placement(leaver.id(), "baixos", true),
                        "baixos.1.2", new Placement(injured.id(), "baixos", false)));

        Lineup described = redrafting(saved).described();
        assertThat(described.floors().get(0).spread()).isEqualTo(7);
        assertThat(described.feasibility().shortages().get(0).people()).containsExactly(member.id());
        assertThat(Move.between(saved, redrafting(saved).repaired(Set.of(Absence.DROPPED_OUT))))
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
            assertThat(substitutes(redrafting(saved).described())).containsOnly(id("Laia"));
        }
    }

    @Test
    void whoeverWasCheckedInFirstDoesNotKeepAFloorUneven() {

        List<Person> baixos = Stream.of(140.0, 147.0, 148.0)
                .map(height -> new Person("Baix " + height, List.of("baixos"), height).withId(UUID.randomUUID()))
                .toList();
        Map<String, Placement> halfFilled = nextAttempt(
                        lineup(TORRE, baixos, person -> person.height() < 148, Map.of()))
                .placements();
        SavedLineup again = lineup(TORRE, baixos, person -> true, halfFilled);
        Redrafting later = redrafting(again);

        assertThat(later.described().floors().get(0).spread()).isEqualTo(7);
        assertThat(List.of(nextAttempt(again), later.repaired(Set.of())))
                .allMatch(
                        lineup -> redrafting(lineup).described().floors().get(0).spread() == 1);
    }

    @Test
    void aPinDoesNotKeepAChildInAnAdultsPlace() {
        Person child = new Person("Laia", List.of("enxaneta"), 100.0).withId(UUID.randomUUID());
        Map<String, Placement> pinnedAsAnAdult = Map.of("baixos.1.1", new Placement(child.id(), "baixos", true));

        Redrafting redrafting = redrafting(lineup(WHOLE, List.of(child), person -> true, pinnedAsAnAdult));

        for (SavedLineup redrafted : List.of(redrafting.repaired(Set.of()), redrafting.levelled(Set.of()))) {
            assertThat(redrafted.placements().values())
                    .extracting(Placement::position)
                    .containsExactly("enxaneta");
        }
    }

    @Test
    void anEditWakesEveryoneWhoseDirectionsChangeAndFewOthers() {
        SavedLineup before = nextAttempt(lineup(WHOLE, people, person -> true, Map.of()));
        List<Spot> pinya = before.outline().stream()
                .filter(spot -> spot.place().floor() < 2)
                .toList();
        Random random = new Random(1);
        for (int swaps = 0; swaps < 30; swaps++) {
            SavedLineup after = before.swap(
                    pinya.get(random.nextInt(pinya.size())).place().id(),
                    pinya.get(random.nextInt(pinya.size())).place().id());
            List<UUID> redirected = before.people().stream()
                    .filter(person -> !directions(before, person).equals(directions(after, person)))
                    .toList();

            assertThat(Audience.of(before, after).orElseThrow())
                    .containsExactlyInAnyOrderElementsOf(redirected)
                    .hasSizeLessThan(people.size() / 2);
        }
        assertThat(Audience.of(
                        before, before.place(pinya.get(pinya.size() - 1).place().id(), null)))
                .isEmpty();
    }

    private static List<Object> directions(SavedLineup lineup, UUID person) {
        Spot own = lineup.spotOf(person).orElseThrow();
        return List.of(own, Neighbour.of(own, lineup));
    }

    private static List<UUID> substitutes(Lineup lineup) {
        return lineup.spots().stream()
                .flatMap(spot -> lineup.substitutes(spot).stream())
                .toList();
    }
}
