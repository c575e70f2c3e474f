package cat.placa.battleship.contest.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoresTest {
    @Test
    void theIntervalIsStudents() {
        // The standard error is 5 / sqrt(2), and the tables give t = 2.776 for four degrees of freedom.
        Scores.Interval interval = scores(40, 45, 50, 55, 60).interval().orElseThrow();

        assertThat(interval.low()).isCloseTo(40.18, within(0.01));
        assertThat(interval.high()).isCloseTo(59.82, within(0.01));
    }

    @Test
    void oneFleetTellsNobodyApart() {
        assertThat(scores(20).interval()).isEmpty();
        assertThat(Scores.ranks(List.of(scores(20), scores(90)))).containsExactly(1, 1);
    }

    @Test
    void aSmallSteadyLeadCountsThoughTheIntervalsOverlap() {
        assertThat(Scores.ranks(List.of(scores(30, 50, 70, 90), scores(31, 52, 71, 92))))
                .containsExactly(1, 2);
    }

    @Test
    void aLeadThatLuckExplainsSharesTheRank() {
        assertThat(Scores.ranks(List.of(
                        scores(30, 50, 40, 60),
                        scores(55, 35, 62, 44),
                        scores(100, 100, 100, 100),
                        scores(100, 100, 100, 100))))
                .containsExactly(1, 1, 3, 3);
    }

    @Test
    void aSharedRankDoesNotChainPastItsBest() {
        assertThat(Scores.ranks(List.of(scores(40, 40, 40, 40), scores(30, 55, 35, 60), scores(50, 50, 50, 50))))
                .containsExactly(1, 1, 3);
    }

    @Test
    void equalBotsAreToldApartOnceInTwenty() {
        Random random = new Random(1);
        Supplier<Scores> bot = () -> new Scores(random.ints(200, 30, 70).boxed().toList());

        long toldApart = Stream.generate(() -> Stream.generate(bot)
                        .limit(2)
                        .sorted(Comparator.comparingDouble(Scores::mean))
                        .toList())
                .limit(2000)
                .filter(pair -> Scores.ranks(pair).contains(2))
                .count();

        assertThat(toldApart).isBetween(70L, 130L);
    }

    private static Scores scores(Integer... byFleet) {
        return new Scores(List.of(byFleet));
    }
}
