package cat.placa.chess.file.rules.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.MoveSequence;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThemeTest {
    @Test
    void backRank() {
        assertThat(themes("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8")).containsExactly(Theme.BACK_RANK);
        assertThat(themes("6k1/1R6/8/8/8/8/8/R3K3 w", "Ra8")).isEmpty();
    }

    @Test
    void smothered() {
        assertThat(themes("k7/8/8/8/6n1/8/6PP/6RK b", "Nf2")).containsExactly(Theme.SMOTHERED);
        assertThat(themes("8/8/8/8/4n3/5k2/7P/6RK b", "Nf2")).isEmpty();
    }

    @Test
    void doubleCheck() {
        assertThat(themes("3rkr2/3p1p2/8/8/4N3/8/8/4R1K1 w", "Nf6")).containsExactly(Theme.DOUBLE_CHECK);
    }

    @Test
    void discoveredCheck() {
        assertThat(themes("3rkr2/3p1p2/8/8/4N3/8/8/4R1K1 w", "Nc3")).containsExactly(Theme.DISCOVERED_CHECK);
    }

    @Test
    void promotion() {
        assertThat(themes("k7/2P5/1K6/8/8/8/8/8 w", "c8=R")).containsExactly(Theme.PROMOTION);
    }

    @Test
    void sacrifice() {
        assertThat(themes("r5k1/5ppp/8/8/8/8/4Q3/4R1K1 w", "Qe8 Rxe8 Rxe8"))
                .containsExactly(Theme.BACK_RANK, Theme.SACRIFICE);
        assertThat(themes("r3r1k1/5ppp/8/8/8/8/4R3/4R1K1 w", "Rxe8 Rxe8 Rxe8")).containsExactly(Theme.BACK_RANK);
    }

    @Test
    void quietKey() {
        assertThat(themes("k7/8/2K5/8/8/8/8/1R6 w", "Kc7 Ka7 Ra1")).containsExactly(Theme.QUIET_KEY);
        assertThat(themes("k7/2p5/2K5/8/8/8/8/1R6 w", "Kxc7 Ka7 Ra1")).isEmpty();
    }

    private static List<Theme> themes(String fen, String line) {
        Game game = MoveSequence.play(Positions.of(fen), line, Language.ENGLISH);
        return Theme.allIn(
                Positions.of(fen),
                IntStream.rangeClosed(1, game.plies()).mapToObj(game::move).toList());
    }
}
