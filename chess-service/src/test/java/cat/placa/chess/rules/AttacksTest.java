package cat.placa.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttacksTest {
    @Test
    void slidersAgreeWithWalkingTheBoardForEveryArrangementOfBlockers() {
        for (int square = 0; square < 64; square++) {
            for (List<Rays.Step> steps : List.of(Rays.STRAIGHT, Rays.DIAGONAL)) {
                long rays = Rays.from(square, 0, steps);
                long blockers = 0;
                do {
                    long occupied = blockers | ~rays;
                    long found = steps.equals(Rays.STRAIGHT)
                            ? Attacks.rook(square, occupied)
                            : Attacks.bishop(square, occupied);
                    assertThat(found).isEqualTo(Rays.from(square, occupied, steps));
                    blockers = (blockers - rays) & rays;
                } while (blockers != 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"a1, d4, b2 c3", "d4, a1, b2 c3", "h1, e1, f1 g1", "a8, c6, b7", "e4, e5, ''", "a1, b3, ''"})
    void betweenLeavesOutBothEnds(String one, String other, String expected) {
        long between = Attacks.between(
                Square.named(one).orElseThrow().index(),
                Square.named(other).orElseThrow().index());

        assertThat(String.join(" ", Square.namesIn(between))).isEqualTo(expected);
    }
}
