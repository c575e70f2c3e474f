package cat.placa.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.notation.FenWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
    /** Walls of pawns leave the pieces few squares, so random moves repeat positions, and swap pieces too. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 30 40",
                "4k2r/3p1p1p/1p1PpP1P/pP2P3/P2p1p1p/3P1P1P/8/4K2R w Kk - 0 1",
                "k7/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/KRR5 b - - 0 1"
            })
    void repetitionsAreThoseThatACountOfFensFinds(String fen) {
        int threefolds = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Game game = new Game(Positions.of(fen));
            Map<String, Integer> seen = new HashMap<>();
            while (game.plies() < 200 && MoveList.of(game.position()).size() > 0) {
                String withoutCounters = FenWriter.write(game.position()).replaceAll(" \\d+ \\d+$", "");
                int occurrences = seen.merge(withoutCounters, 1, Integer::sum);
                assertThat(game.draws().contains(Draw.THREEFOLD)).isEqualTo(occurrences >= 3);
                assertThat(game.draws().contains(Draw.FIVEFOLD)).isEqualTo(occurrences >= 5);
                threefolds += occurrences >= 3 ? 1 : 0;
                game.play(randomMoveOrPass(game.position(), random));
            }
        }
        assertThat(threefolds).isGreaterThan(10);
    }

    private static int randomMoveOrPass(Position position, Random random) {
        MoveList moves = MoveList.of(position);
        return position.checkers() == 0 && random.nextInt(3) == 0 ? Move.PASS : moves.get(random.nextInt(moves.size()));
    }
}
