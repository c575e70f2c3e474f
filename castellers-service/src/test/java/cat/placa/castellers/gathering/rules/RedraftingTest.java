package cat.placa.castellers.gathering.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.Castellers;
import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.Slot;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.roster.rules.Person;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedraftingTest {
    private static final Blueprint WHOLE =
            new Blueprint(Castellers.USUAL.named("4d7"), Extent.FULL, HeightRules.DEFAULTS);

    private final List<Person> people = Castellers.planted(WHOLE.template(), 3).stream()
            .map(person -> person.withId(UUID.randomUUID()))
            .toList();

    @Test
    void aLineupIsDescribedAsItStandsAndNeedsNoRepair() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();

        assertThat(drafted.placements()).hasSameSizeAs(people);
        assertThat(new Redrafting(drafted).described().slots())
                .allMatch(slot -> Objects.equals(
                        slot.name(), drafted.personIn(slot).map(Attendee::name).orElse(null)));
        assertThat(Move.between(drafted, new Redrafting(drafted).repaired(Set.of(Absence.DROPPED_OUT))))
                .isEmpty();
        assertThat(new Redrafting(drafted).nextAttempt().placements()).isEqualTo(drafted.placements());
    }

    @Test
    void nobodyIsBesideSomeoneFurtherAlongTheirOwnLine() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();
        Map<String, Slot> byId = drafted.outline().stream().collect(Collectors.toMap(Slot::id, slot -> slot));

        for (Slot own : drafted.outline()) {
            List<Slot> beside = Neighbour.of(own, drafted).stream()
                    .filter(neighbour -> neighbour.relation() == Neighbour.Relation.BESIDE)
                    .map(Neighbour::slot)
                    .toList();
            assertThat(beside)
                    .as(own.id())
                    .noneMatch(other -> byId.containsKey(other.behind())
                            && own.id().equals(byId.get(other.behind()).behind()));
        }
    }

    @Test
    void aDropoutIsNobodysSubstitute() {
        SavedLineup drafted = new Redrafting(lineup(WHOLE, people, person -> true, Map.of())).nextAttempt();
        Set<String> offered = new Redrafting(drafted)
                .described().slots().stream()
                        .flatMap(slot -> slot.substitutes().stream())
                        .collect(Collectors.toSet());
        String leaver = offered.iterator().next();

        Lineup after = new Redrafting(
                        lineup(WHOLE, people, person -> !person.name().equals(leaver), drafted.placements()))
                .described();

        assertThat(after.slots())
                .anyMatch(slot -> leaver.equals(slot.name()))
                .noneMatch(slot -> slot.substitutes().contains(leaver));
    }

    @Test
    void whoeverWasCheckedInFirstDoesNotKeepAFloorUneven() {
        Blueprint trunk = new Blueprint(Castellers.USUAL.named("2d6"), Extent.TRUNK, HeightRules.DEFAULTS);
        List<Person> baixos = Stream.of(140.0, 147.0, 148.0)
                .map(height -> new Person("Baix " + height, List.of("baixos"), height).withId(UUID.randomUUID()))
                .toList();
        Map<String, Placement> halfFilled = new Redrafting(
                        lineup(trunk, baixos, person -> person.height() < 148, Map.of()))
                .nextAttempt()
                .placements();
        Redrafting later = new Redrafting(lineup(trunk, baixos, person -> true, halfFilled));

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

    private static SavedLineup lineup(
            Blueprint blueprint, List<Person> people, Predicate<Person> present, Map<String, Placement> placements) {
        Turnout turnout = new Turnout(people.stream()
                .map(person -> new Attendee(person, Attendee.Origin.ROSTER, null, present.test(person)))
                .toList());
        return new SavedLineup(blueprint, new Synonyms(Map.of()), turnout, placements);
    }
}
