package cat.placa.chess.search.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.chess.rules.notation.Uci;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateProverTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a quiet key, kbK5/pp6/1P6/8/8/8/8/R7 w, 2, a1a6",
        "a queen would stalemate, 8/k1P5/2K5/8/8/8/8/8 w, 2, c7c8r",
        "only a knight mates, 6nb/5Ppk/6pp/8/8/8/8/K7 w, 1, f7f8n",
        "two keys, 6k1/5ppp/8/8/8/8/8/RR4K1 w, 1, a1a8 b1b8",
        "castling mates, 4rkr1/4p1p1/8/8/8/8/8/4K2R w K, 1, e1g1 h1f1"
    })
    void findsEveryKeyOfTheShortestMate(String theme, String fen, int length, String keys) {
        Position position = Positions.of(fen);

        Verdict verdict = new MateProver(4).prove(position, Positions.ample());

        assertThat(verdict.mateIn()).isEqualTo(length);
        assertThat(verdict.keys()).map(key -> Uci.write(position, key)).containsExactlyInAnyOrder(keys.split(" "));
    }

    @Test
    void agreesWithPlainMinimaxAtTheEndsOfRandomGames() {
        MateProver prover = new MateProver(3);
        Set<Integer> lengths = new HashSet<>();
        Positions.beforeRandomMates(120, 6).forEach(position -> lengths.add(checked(prover, position)));
        assertThat(lengths).containsExactlyInAnyOrder(0, 1, 2, 3);
    }

    @Test
    void anAbandonedSearchSaysHowFarItGot() {
        Verdict verdict =
                new MateProver(6).prove(Positions.of(FenReader.START), new Budget(Duration.ofHours(1), () -> true));

        assertThat(verdict.result()).isEqualTo(Verdict.Result.UNKNOWN);
        assertThat(verdict.noMateWithin()).isBetween(2, 3);
    }

    /** Answers the length of the mate, or 0. */
    private static int checked(MateProver prover, Position position) {
        int length = IntStream.rangeClosed(1, 3)
                .filter(moves -> keys(position, moves).findAny().isPresent())
                .findFirst()
                .orElse(0);
        Verdict verdict = prover.prove(position, Positions.ample());

        assertThat(verdict.mateIn()).as(FenWriter.write(position)).isEqualTo(length == 0 ? null : length);
        if (length > 0) {
            assertThat(verdict.keys()).isEqualTo(keys(position, length).boxed().toList());
            assertThat(verdict.line()).hasSize(2 * length - 1);
            assertThat(Status.of(Positions.after(position, verdict.line()))).isEqualTo(Status.CHECKMATE);
        }
        return length;
    }

    private static IntStream keys(Position position, int moves) {
        return MoveList.of(position).stream().filter(move -> {
            Position after = position.after(move);
            Status status = Status.of(after);
            return status == Status.CHECKMATE
                    || (moves > 1
                            && status != Status.STALEMATE
                            && MoveList.of(after).stream()
                                    .allMatch(reply -> keys(after.after(reply), moves - 1)
                                            .findAny()
                                            .isPresent()));
        });
    }
}
