package cat.placa.chess.search.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.notation.FenWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateInOneTest {
    private final MateInOne mateInOne = new MateInOne();

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "castling, 4rkr1/4p1p1/8/8/8/8/8/4K2R w K",
        "en passant uncovers a rook, 8/5K2/7p/R2pP2k/6pp/8/8/8 w - d6",
        "a pawn's double step, 8/8/5Kpp/7k/8/7P/6P1/4B3 w",
        "a knight's promotion, 6nb/5Ppk/6pp/8/8/8/8/K7 w",
        "the checking knight uncovers a flight, 7k/7p/8/6N1/8/8/8/K5R1 w",
        "the king uncovers a bishop, 6bk/7p/5K2/8/8/8/1B6/8 w"
    })
    void findsAnUnusualMate(String theme, String fen) {
        assertThat(byPlayingEveryMove(Positions.of(fen))).isTrue();
        assertThat(mateInOne.exists(Positions.of(fen))).isTrue();
    }

    @Test
    void agreesWithPlayingEveryMoveAllAroundRandomGames() {
        int mates = 0;
        for (int seed = 0; seed < 300; seed++) {
            for (Position reached : Positions.randomGame(seed)) {
                for (int move : MoveList.of(reached).stream().limit(8).toArray()) {
                    Position position = reached.after(move);
                    boolean exists = byPlayingEveryMove(position);
                    assertThat(mateInOne.exists(position))
                            .as(() -> FenWriter.write(position))
                            .isEqualTo(exists);
                    mates += exists ? 1 : 0;
                }
            }
        }
        assertThat(mates).isGreaterThan(1000);
    }

    private static boolean byPlayingEveryMove(Position position) {
        return MoveList.of(position).stream()
                .mapToObj(position::after)
                .anyMatch(after -> after.checkers() != 0 && Status.of(after) == Status.CHECKMATE);
    }
}
