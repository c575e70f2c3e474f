package cat.placa.chess.position.rules.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.rules.notation.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceDictionaryTest {
    @ParameterizedTest
    @CsvSource({
        "C, d4, e6 f5 f3 e2 c2 b3 b5 c6",
        "C, a1, b3 c2",
        "R, d4, d5 e5 e4 e3 d3 c3 c4 c5",
        "T, b7, b8 c7 d7 e7 f7 g7 h7 b6 b5 b4 b3 b2 b1 a7",
        "d, h1, h2 h3 h4 h5 h6 h7 h8 g1 f1 e1 d1 c1 b1 a1 g2 f3 e4 d5 c6 b7 a8",
        "P, e2, e3 e4",
        "P, e3, e4",
        "P, e8, ''",
        "p, e7, e6 e5",
        "p, a1, ''"
    })
    void aLonePieceReachesItsSquaresClockwise(String letter, String square, String expected) {
        assertThat(String.join(" ", moves(Map.of(letter, List.of(square))).get(square)))
                .isEqualTo(expected);
    }

    @Test
    void pawnsCaptureOnlyEnemiesAndNeverAhead() {
        var moves = moves(Map.of(
                "P",
                List.of("d2", "h2", "a2"),
                "c",
                List.of("c3", "e3", "h3", "a4"),
                "p",
                List.of("d7"),
                "C",
                List.of("c6", "e6")));

        assertThat(moves.get("d2")).containsExactly("d3", "d4", "e3", "c3");
        assertThat(moves.get("d7")).containsExactly("e6", "d6", "d5", "c6");
        assertThat(moves.get("h2")).isEmpty();
        assertThat(moves.get("a2")).containsExactly("a3");
    }

    @Test
    void checkersAreSortedAsTextAndPinsDoNotCount() {
        var pieces = new PieceDictionary(
                Map.of(
                        "r",
                        List.of("e5"),
                        "T",
                        List.of("e1", "a5"),
                        "P",
                        List.of("f4"),
                        "R",
                        List.of("a1"),
                        "t",
                        List.of("h1")),
                Language.CATALAN);

        assertThat(pieces.checkers("r", pieces.moves(null))).containsExactly("a5", "e1", "f4");
        assertThat(pieces.givingCheck("P", pieces.moves(null))).containsExactly("f4");
    }

    @Test
    void aSuppliedMoveOntoTheOwnKingIsNoCheck() {
        var pieces = new PieceDictionary(Map.of("R", List.of("e1"), "T", List.of("a1")), Language.CATALAN);

        assertThat(pieces.checkers("R", pieces.moves(Map.of("a1", List.of("e1")))))
                .isEmpty();
    }

    private static Map<String, List<String>> moves(Map<String, List<String>> pieces) {
        return new PieceDictionary(pieces, Language.CATALAN).moves(null).byName();
    }
}
