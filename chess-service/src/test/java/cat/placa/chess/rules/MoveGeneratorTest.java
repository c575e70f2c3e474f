package cat.placa.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.chess.search.rules.Perft;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveGeneratorTest {
    @ParameterizedTest
    @CsvSource({
        FenReader.START + ", 4, 197281",
        Positions.KIWIPETE + ", 4, 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 4, 43238",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -, 3, 62379",
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -, 4, 326672"
    })
    void perftAgreesWithThePublishedCounts(String fen, int depth, long nodes) {
        assertThat(Perft.count(Positions.of(fen), depth, Positions.ample())).isEqualTo(nodes);
    }

    @Test
    void randomGamesAgreeWithThePlainRules() {
        for (int seed = 0; seed < 60; seed++) {
            Position before = null;
            for (Position position : Positions.randomGame(seed)) {
                List<String> ours = MoveList.of(position).stream()
                        .mapToObj(move -> new PlainChess(position.after(move), -1).toString())
                        .sorted()
                        .toList();
                List<String> plain = new PlainChess(position, crossedSquare(before, position))
                        .successors().stream().sorted().toList();

                assertThat(ours)
                        .as(FenWriter.write(position))
                        .isEqualTo(plain)
                        .hasSize(new MoveCounter().count(position));
                before = position;
            }
        }
    }

    @Test
    void aPositionFromAGameHasNoWarning() {
        for (int seed = 0; seed < 300; seed++) {
            for (Position position : Positions.randomGame(seed)) {
                assertThat(Warning.allFor(FenReader.read(FenWriter.write(position))
                                .in(position.isChess960() ? Variant.CHESS960 : null)))
                        .as(FenWriter.write(position))
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K2N w K -, castling-dropped",
        "3k3r/8/8/8/8/8/8/4K2R w Hh -, impossible-castling",
        "4k3/8/8/4P3/8/8/8/4K3 w - d6, en-passant-dropped",
        "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6, en-passant-dropped",
        "4k3/8/8/3pP3/8/5n2/8/4K3 w - d6, impossible-en-passant",
        "4k3/8/8/8/8/3n1n2/8/4K3 w, impossible-check",
        "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w, too-many-pieces"
    })
    void whatNoGameReachesIsWarnedOf(String fen, String code) {
        assertThat(Warning.allFor(FenReader.read(fen)))
                .extracting(Warning::code)
                .containsExactly(code);
    }

    @Test
    void aRookThatShieldsTheKingsNewSquareCannotCastle() {
        assertThat(MoveList.of(Positions.of("4k3/8/8/8/8/8/8/rRK5 w B -")).stream()
                        .filter(Move::isCastling))
                .isEmpty();
    }

    private static int crossedSquare(Position before, Position after) {
        long changed = before == null
                ? 0
                : before.board().of(before.turn(), Role.PAWN) ^ after.board().of(before.turn(), Role.PAWN);
        return changed != 0 && Long.highestOneBit(changed) == Long.lowestOneBit(changed) << 16
                ? Bitboards.first(changed) + 8
                : -1;
    }
}
