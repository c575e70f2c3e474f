package cat.placa.chess.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.Square;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "4k3/8/8/8/8/8/8/4R1K1 b - - 0 1",
                "4k3/8/8/8/8/8/8/4R1K1 b",
                "4k3/8/8/8/8/8/8/4R1K1 b - - 0 0",
                "4k3/8/8/8/8/8/8/4R1K1_b_-_-_0_1",
                "  4k3/8/8/8/ 8/8/8/4R1K1   b\t– –\n"
            })
    void readsAFenAsPeoplePasteIt(String fen) {
        Setup setup = FenReader.read(fen).requirePlayable();

        assertThat(setup.turn()).isEqualTo(Color.BLACK);
        assertThat(setup.moveNumber()).isEqualTo(1);
        assertThat(Square.namesIn(setup.board().checkers(Color.BLACK))).containsExactly("e1");
    }

    @ParameterizedTest
    @CsvSource({"KQkq, b1 b8 g1 g8", "FBg, b1 f1 g8", "-, ''"})
    void castlingLettersNameRooks(String castling, String rooks) {
        Setup setup = FenReader.read("1r1k2r1/8/8/8/8/8/8/1R1K1RR1 w " + castling + " -");

        assertThat(String.join(" ", Square.namesIn(setup.castlingRooks()))).isEqualTo(rooks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                 | it is empty
            4k3/8/8/8/8/8/4K3 w                | 7 ranks
            4k3/8/8/8/8/8/8/4K3/8 w            | more than 8 ranks
            4k4/8/8/8/8/8/8/4K3 w              | rank 8 has 9 squares
            4k3/8/8/8/8/8/8/4K2 w              | rank 1 has 7 squares
            4k3/8/8/8/8/8/8/3DK3 w             | rank 1 has 'D'
            4k3/8/8/8/8/8/8/4K3                | no side to move
            4k3/8/8/8/8/8/8/4K3 x              | 'x'
            4k3/8/8/8/8/8/8/4K3 w KZ           | 'KZ'
            4k3/8/8/8/8/8/8/4K3 w - e9         | 'e9'
            4k3/8/8/8/8/8/8/4K3 w - - -1 1     | halfmove clock
            4k3/8/8/8/8/8/8/4K3 w - - 0 9999999 | move number
            4k3/8/8/8/8/8/8/4K3 w - - 0 1 more | 'more'
            4k3/8/8/8/8/8/8/8 w                | White has no king
            3kk3/8/8/8/8/8/8/4K3 w             | d8 and e8
            P3k3/8/8/8/8/8/8/4K3 w             | pawn on a8
            4k3/8/8/8/8/8/8/4R1K1 w            | Black is in check from e1
            """)
    void saysWhatIsWrong(String fen, String reason) {
        assertThatThrownBy(() -> FenReader.read(fen).requirePlayable())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }
}
