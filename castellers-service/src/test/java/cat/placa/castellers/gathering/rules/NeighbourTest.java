package cat.placa.castellers.gathering.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.planning.rules.Castellers;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            4d7;   agulles.0.1;       IN_FRONT; baixos.1.1
            3d7;   agulles.0.2;       IN_FRONT; baixos.1.2
            pd4;   agulles.0.1;       IN_FRONT; baixos.1.1
            4d7;   agulles.0.1;       BESIDE;   crosses.0.1 crosses.0.2
            4d7;   baixos.1.1;        IN_FRONT; agulles.0.1
            4d7;   baixos.1.1;        BEHIND;   contraforts.0.1 crosses.0.1 crosses.0.2
            4d7;   baixos.1.3;        ABOVE;    segons.2.3
            4d7;   crosses.0.1;       IN_FRONT; baixos.1.1
            4d7;   primeres-mans.0.2; IN_FRONT; contraforts.0.2
            4d7;   mans.0.6;          BEHIND;   mans.0.10
            4d7;   tap.0.9;           IN_FRONT; tap.0.1
            4d7;   terços.3.2;        BESIDE;   terços.3.1 terços.3.3
            4d7;   acotxador.6.1;     BELOW;    dosos.5.1 dosos.5.2
            4d7a;  enxaneta.5.3;      BELOW;    quarts.4.5
            4d7a;  quarts.4.4;        BESIDE;   quarts.4.3
            4d9f;  folre.2.11;        BESIDE;   folre.2.10 folre.2.12
            4d9f;  folre.2.11;        IN_FRONT; folre.2.6
            2d9fm; folre.2.5;         ABOVE;    ''
            """)
    void neighboursAreThoseOfTheDrawing(String castell, String id, Neighbour.Relation relation, String expected) {
        SavedLineup lineup = withEveryPlaceTaken(castell);
        Spot own = lineup.spotOf(Castellers.id(id)).orElseThrow();

        assertThat(Neighbour.of(own, lineup).stream()
                        .filter(neighbour -> neighbour.relation() == relation)
                        .map(neighbour -> neighbour.spot().place().id())
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    /** Each person is named after their place. */
    private static SavedLineup withEveryPlaceTaken(String castell) {
        Blueprint blueprint =
                new Blueprint(Castellers.USUAL.named(castell), Extent.FULL, HeightRules.DEFAULTS, null, null, false);
        Synonyms synonyms = new Synonyms(Map.of());
        List<Attendee> people = new ArrayList<>();
        Map<String, Placement> placements = new HashMap<>();
        for (Spot spot : blueprint.layout(synonyms)) {
            Person person =
                    Castellers.person(spot.place().id(), 150, spot.place().position());
            people.add(new Attendee(person, Attendee.Origin.ROSTER, new Marks(null, null, true, null, true)));
            placements.put(
                    spot.place().id(), new Placement(person.id(), spot.place().position(), false));
        }
        return new SavedLineup(blueprint, synonyms, new Turnout(people), placements);
    }
}
