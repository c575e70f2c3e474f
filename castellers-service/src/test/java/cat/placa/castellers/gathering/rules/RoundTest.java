package cat.placa.castellers.gathering.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.Attendance;
import cat.placa.castellers.planning.rules.Castellers;
import cat.placa.castellers.planning.rules.RoundPlanner;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random evenings of edits to three pilars. */
class RoundTest {
    private static final Blueprint PILAR =
            new Blueprint(Castellers.USUAL.named("pd4"), Extent.FULL, HeightRules.DEFAULTS, 3, null, false);

    private final List<Person> people = IntStream.range(0, 110)
            .mapToObj(i ->
                    new Person("P" + i, positionsOf(i), i % 30 == 0 ? 100.0 : 135.0 + i % 20).withId(new UUID(0, i)))
            .toList();
    private final List<UUID> ids = List.of(new UUID(1, 0), new UUID(1, 1), new UUID(1, 2));

    private static List<String> positionsOf(int number) {
        return number % 30 == 0
                ? List.of("enxaneta")
                : PILAR.template().places(Extent.NUCLEUS).stream()
                        .map(Place::position)
                        .filter(position -> !position.equals("enxaneta"))
                        .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void nobodyEverStandsTwiceAndAnUndoRestoresTheWholeRound(int seed) {
        Random random = new Random(seed);
        Round round = drafted();
        Map<UUID, Deque<List<Round.Earlier>>> edits = new HashMap<>();
        for (int step = 0; step < 40; step++) {
            UUID id = ids.get(random.nextInt(ids.size()));
            Deque<List<Round.Earlier>> own = edits.computeIfAbsent(id, first -> new ArrayDeque<>());
            if (!own.isEmpty() && random.nextInt(4) == 0) {
                round = round.undone(id, own.pop());
            } else {
                Round after = round.with(id, edited(round, id, random));
                own.push(round.placesChangedIn(after));
                assertThat(round.placesChangedIn(after.undone(id, own.peek()))).isEmpty();
                round = after;
            }
            assertThat(round.lineups().values().stream()
                            .flatMap(lineup -> lineup.placements().values().stream())
                            .map(Placement::person))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aRepairCallsOverOnlyThoseItNeedsFromTheOtherCordons() {
        Round round = drafted();
        UUID first = ids.get(0);
        Elsewhere others = round.around(first);
        Set<UUID> stay = new HashSet<>(others.everyone());
        SavedLineup own = round.lineup(first);
        own.outline().stream()
                .filter(spot -> spot.place().isEssential() && spot.place().floor() != 2)
                .forEach(spot -> stay.add(own.placementIn(spot).orElseThrow().person()));
        SavedLineup withoutItsSegon =
                Evenings.lineup(PILAR, people, person -> stay.contains(person.id()), own.placements());

        SavedLineup repaired = new Redrafting(withoutItsSegon, others).repaired(Set.of(Absence.DROPPED_OUT));

        assertThat(repaired.vacancies()).isEmpty();
        assertThat(repaired.people()).doesNotContainAnyElementsOf(others.held());
        assertThat(repaired.people()).filteredOn(others.inCordons()::contains).hasSize(1);
    }

    private SavedLineup edited(Round round, UUID id, Random random) {
        SavedLineup lineup = round.lineup(id);
        Redrafting redrafting = new Redrafting(lineup, round.around(id));
        if (random.nextInt(3) == 0) {
            SavedLineup redrafted =
                    random.nextBoolean() ? redrafting.repaired(Set.of()) : redrafting.levelled(Set.of());
            assertThat(redrafted.people())
                    .doesNotContainAnyElementsOf(round.around(id).held());
            return redrafted;
        }
        List<Spot> pinya = lineup.outline().stream()
                .filter(spot -> spot.place().floor() == 0)
                .toList();
        UUID adult = people.get(30 * random.nextInt(3) + 1 + random.nextInt(29)).id();
        return lineup.place(pinya.get(random.nextInt(pinya.size())).place().id(), adult);
    }

    private Round drafted() {
        List<Map<Place, UUID>> planned = RoundPlanner.plan(
                Collections.nCopies(ids.size(), PILAR.inRound()), new Attendance(people, Evenings.SYNONYMS));
        SavedLineup empty = Evenings.lineup(PILAR, people, person -> true, Map.of());
        return new Round(
                ids.stream()
                        .collect(Collectors.toMap(
                                id -> id, id -> empty.filledWith(planned.get(ids.indexOf(id)), Set.of()))),
                Set.of());
    }
}
