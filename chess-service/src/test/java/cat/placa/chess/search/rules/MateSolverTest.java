package cat.placa.chess.search.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateSolverTest {
    private static final String KING_AND_ROOK = "8/8/8/2K5/8/8/1R6/6k1 w";

    @Test
    void aMateBeyondTheExactSearchComesWithABoundAndALine() {
        Position position = Positions.of("8/8/8/3k4/8/8/8/RR2K3 w");

        Verdict verdict = MateSolver.solve(position, MateSolver.LONGEST, afterClockChecks(1500));

        assertThat(verdict.result()).isEqualTo(Verdict.Result.UNKNOWN);
        assertThat(verdict.mateWithin()).isGreaterThan(verdict.noMateWithin());
        assertThat(verdict.keys()).isEmpty();
        assertThat(verdict.line()).hasSizeLessThan(2 * verdict.mateWithin());
        assertThat(Status.of(Positions.after(position, verdict.line()))).isEqualTo(Status.CHECKMATE);
    }

    @Test
    void whenTheBoundsMeetTheAnswerIsThatOfTheExactSearch() {
        Position position = Positions.of(KING_AND_ROOK);
        Verdict exact = new MateProver(12).prove(position, Positions.ample());

        assertThat(exact.mateIn()).isGreaterThan(MateSolver.SHORT);
        assertThat(MateSolver.solve(position, 12, new Budget(Duration.ofMinutes(1), () -> false)))
                .isEqualTo(exact);
    }

    @Test
    void noneIsProvedToTheLongestLength() {
        Verdict verdict = MateSolver.solve(
                Positions.of("8/8/8/3k4/8/8/8/4K3 w"),
                MateSolver.LONGEST,
                new Budget(Duration.ofMinutes(1), () -> false));

        assertThat(verdict).isEqualTo(Verdict.none(MateSolver.LONGEST));
    }

    @ParameterizedTest
    @CsvSource({"7k/8/6K1/8/8/8/8/R7 b, true", "7k/8/6K1/8/8/8/8/B7 b, false", "7k/5Q2/6K1/8/8/8/8/8 b, false"})
    void tellsWhetherTheMoverIsLost(String fen, boolean lost) {
        assertThat(MateSolver.isLost(Positions.of(fen), 4, Positions.ample())).isEqualTo(lost);
    }

    @ParameterizedTest
    @CsvSource({
        "4, , 7, NOT_SETTLED",
        "4, 7, 7, NOT_SETTLED",
        "4, 9, 7, NOT_SETTLED",
        "6, 7, 7, RIGHT",
        "4, 6, 7, TOO_LONG",
        "7, , 7, TOO_SHORT"
    })
    void aClaimIsSettledOnlyByProofs(int noMateWithin, Integer mateWithin, int stated, Claim claim) {
        Verdict verdict = new Verdict(Verdict.Result.UNKNOWN, noMateWithin, mateWithin, List.of(), List.of());

        assertThat(Claim.of(stated, verdict)).isEqualTo(claim);
    }

    /** Ends after an amount of work and not of time, so that a slow machine gets as far as a fast one. */
    private static Budget afterClockChecks(int checks) {
        AtomicInteger left = new AtomicInteger(checks);
        return new Budget(Duration.ofHours(1), () -> left.decrementAndGet() < 0);
    }
}
