package cat.placa.chess.search.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolutionWriterTest {
    @Test
    void morphysKeyThreatensNothingAndEveryDefenceHasItsMate() {
        Position position = Positions.of("kbK5/pp6/1P6/8/8/8/8/R7 w");

        Solution solution = solve(position);

        assertThat(solution.isSound()).isTrue();
        assertThat(solution.keys().get(0).threats()).isEmpty();
        assertThat(solution.keys().get(0).defences()).hasSize(7).allMatch(Solution.Defence::parries);
        assertThat(solution.duals()).isEmpty();
    }

    @Test
    void aSolutionThatIsTooLargeIsRefused() {
        assertThatThrownBy(
                        () -> SolutionWriter.write(Positions.of("kbK5/pp6/1P6/8/8/8/8/R7 w"), 4, 10, Positions.ample()))
                .hasMessageContaining("passes 10 moves");
    }

    @Test
    void everyPartOfATwoMoverAgreesWithPlayingTheMoves() {
        int threats = 0;
        int tries = 0;
        int duals = 0;
        for (Position position : Positions.beforeRandomMates(400, 8)) {
            Solution solution = SolutionWriter.write(position, 2, Integer.MAX_VALUE, Positions.ample());
            if (Objects.equals(solution.verdict().mateIn(), 2)) {
                assertThat(solution.keys()).map(Solution.Attack::move).isEqualTo(withRefutations(position, 0));
                assertThat(solution.tries()).map(Solution.Try::move).isEqualTo(withRefutations(position, 1));
                solution.tries()
                        .forEach(attempt -> assertThat(refutations(position.after(attempt.move())))
                                .containsExactly(attempt.refutation()));
                solution.keys().forEach(key -> checkPlay(position.after(key.move()), key));
                solution.duals()
                        .forEach(dual -> assertThat(dual.continuations())
                                .hasSizeGreaterThan(1)
                                .isEqualTo(mates(Positions.after(position, dual.after()))));
                threats += solution.keys().get(0).threats().size();
                tries += solution.tries().size();
                duals += solution.duals().size();
            }
        }
        assertThat(List.of(threats, tries, duals)).allMatch(count -> count > 0);
    }

    private static void checkPlay(Position after, Solution.Attack key) {
        List<Integer> threats = after.checkers() == 0 ? mates(after.after(Move.PASS)) : List.of();
        assertThat(key.threats()).map(Solution.Attack::move).isEqualTo(threats);
        assertThat(key.defences())
                .map(Solution.Defence::move)
                .isEqualTo(moves(after).toList());
        for (Solution.Defence defence : key.defences()) {
            List<Integer> mates = mates(after.after(defence.move()));
            assertThat(defence.continuations()).map(Solution.Attack::move).isEqualTo(mates);
            assertThat(defence.parries()).isEqualTo(Collections.disjoint(threats, mates));
        }
    }

    private static List<Integer> withRefutations(Position position, int count) {
        return moves(position)
                .filter(move -> Status.of(position.after(move)) != Status.STALEMATE)
                .filter(move -> refutations(position.after(move)).size() == count)
                .toList();
    }

    private static List<Integer> refutations(Position position) {
        return moves(position)
                .filter(move -> mates(position.after(move)).isEmpty())
                .toList();
    }

    private static List<Integer> mates(Position position) {
        return moves(position)
                .filter(move -> Status.of(position.after(move)) == Status.CHECKMATE)
                .toList();
    }

    private static Stream<Integer> moves(Position position) {
        return MoveList.of(position).stream().boxed();
    }

    private static Solution solve(Position position) {
        return SolutionWriter.write(position, MateSolver.SHORT, Integer.MAX_VALUE, Positions.ample());
    }
}
