package cat.placa.chess.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Warning;
import cat.placa.chess.search.rules.Perft;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MoveNotationTest {
    private static final String BUSY = "1n2k3/P7/8/3pP3/8/1N3N2/8/R3K2R w KQ d6 0 1";

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyMoveAndPositionIsReadBackAsItWasWritten(Language language) {
        SanWriter san = new SanWriter(language);
        MoveReader reader = new MoveReader(language);
        for (int seed : new Random(language.code().hashCode()).ints(6, 0, 1000).toArray()) {
            for (Position position : Positions.randomGame(seed)) {
                assertThat(Positions.of(FenWriter.write(position)).fingerprint())
                        .isEqualTo(position.fingerprint());
                int[] moves = MoveList.of(position).stream().toArray();
                assertThat(Arrays.stream(moves)
                                .map(move -> reader.read(position, WrittenMove.of(san.write(position, move), language)))
                                .toArray())
                        .isEqualTo(moves);
                assertThat(Arrays.stream(moves)
                                .map(move -> reader.read(position, WrittenMove.of(Uci.write(position, move), language)))
                                .toArray())
                        .isEqualTo(moves);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0-0, O-O",
        "O–O–O!?, O-O-O",
        "e1g1, O-O",
        "e1h1, O-O",
        "ed6, exd6",
        "ed, exd6",
        "e:d, exd6",
        "ab=N, axb8=N",
        "exd6a.p., exd6",
        "exd6e.p., exd6",
        "e5:d6ep, exd6",
        "Pe6, e6",
        "♘bd4, Nbd4",
        "Nf3-d4, Nfd4",
        "a8Q, a8=Q",
        "axb8(N), axb8=N",
        "a7b8r, axb8=R+",
        "a8=♗, a8=B",
        "Rh8+-, Rh8+",
        "Z0, --"
    })
    void aMoveIsReadHoweverItIsSpelt(String text, String usual) {
        Position position = Positions.of(BUSY);

        assertThat(new SanWriter(Language.ENGLISH).write(position, read(position, Typography.fold(text))))
                .isEqualTo(usual);
    }

    @ParameterizedTest
    @CsvSource({
        "Nd4, AMBIGUOUS_MOVE, Nbd4",
        "a8, AMBIGUOUS_MOVE, a8=N",
        "d6, ILLEGAL_MOVE, White",
        "Kg1, ILLEGAL_MOVE, White",
        "Kh1, ILLEGAL_MOVE, White",
        "a8=K, ILLEGAL_MOVE, White",
        "Re2, ILLEGAL_MOVE, lang=ca",
        "Cg5, WRONG_LANGUAGE, lang=ca",
        "Sg5, WRONG_LANGUAGE, lang=de",
        "Fe6, WRONG_LANGUAGE, lang=fr",
        "hello, INVALID_MOVE, hello"
    })
    void aBadMoveIsNamedForWhatItIs(String text, ErrorCode code, String mention) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> read(Positions.of(BUSY), text))
                .withMessageContaining(mention)
                .extracting(BadInputException::code)
                .isEqualTo(code);
    }

    @Test
    void anInnerRookIsWrittenByItsFileAndCastlesByTakingIt() {
        Position position = Positions.of("4k3/8/8/8/8/8/8/R2K1R1R w FA - 0 1");

        assertThat(FenWriter.write(position)).contains(" FQ ");
        assertThat(Uci.write(position, read(position, "O-O"))).isEqualTo("d1f1");
    }

    @Test
    void aMutatedFenIsPlayedOrRefused() {
        Random random = new Random(1);
        int played = 0;
        for (int i = 0; i < 30_000; i++) {
            String fen = Positions.mutated(
                    i % 2 == 0 ? BUSY : "r1k3r1/8/8/8/2pP4/8/8/R1K3R1 b AGag d3 0 1",
                    "KQRBNPkqrbnp1238/ -wbeh9é",
                    random);
            Throwable failure = catchThrowable(() -> {
                Perft.count(Positions.of(fen), 2, Positions.ample());
                Warning.allFor(FenReader.read(fen));
            });
            assertThat(failure == null || failure instanceof BadInputException)
                    .as("%s: %s", fen, failure)
                    .isTrue();
            played += failure == null ? 1 : 0;
        }
        assertThat(played).isGreaterThan(1000);
    }

    private static int read(Position position, String text) {
        return new MoveReader(Language.ENGLISH).read(position, WrittenMove.of(text, Language.ENGLISH));
    }
}
