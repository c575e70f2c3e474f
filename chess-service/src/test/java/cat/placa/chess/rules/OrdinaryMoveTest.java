package cat.placa.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrdinaryMoveTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void whatItFindsIsTheOnlySuchMoveThatTheGeneratorGives(int seed) {
        int found = 0;
        for (Position position : Positions.randomGame(seed)) {
            for (Role role : Role.values()) {
                for (int to = 0; to < 64; to++) {
                    int move = OrdinaryMove.find(position, role, Bitboards.ALL, to);
                    if (move != OrdinaryMove.NOT_FOUND) {
                        found++;
                        assertThat(new MoveList()
                                        .fill(position, position.board().of(role), 1L << to).stream()
                                                .toArray())
                                .containsExactly(move);
                    }
                }
            }
        }
        assertThat(found).isGreaterThan(100);
    }
}
