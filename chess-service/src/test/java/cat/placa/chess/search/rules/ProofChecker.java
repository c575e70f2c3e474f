package cat.placa.chess.search.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.PlainChess;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.notation.FenWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Checks a claimed mate with no help from the search but its choice of attacking moves. Every defence is tried, positions
 * are told apart by their whole text and not by a hash, and the moves are checked against {@link PlainChess}.
 */
final class ProofChecker {
    private final BiFunction<Position, Integer, Optional<Integer>> strategy;
    private final Map<String, Integer> checked = new HashMap<>();

    /** @param strategy the attacker's move in a position with so many moves left */
    ProofChecker(BiFunction<Position, Integer, Optional<Integer>> strategy) {
        this.strategy = strategy;
    }

    boolean matesWithin(Position position, int moves) {
        String text = FenWriter.write(position).replaceFirst(" \\d+ \\d+$", "");
        if (checked.getOrDefault(text, Integer.MAX_VALUE) <= moves) {
            return true;
        }
        Optional<Integer> attack = moves == 0 ? Optional.empty() : strategy.apply(position, moves);
        if (attack.isEmpty() || !legalMoves(position).contains(attack.get())) {
            return false;
        }
        Position after = position.after(attack.get());
        List<Integer> defences = legalMoves(after);
        boolean mates = defences.isEmpty()
                ? after.checkers() != 0
                : defences.stream().allMatch(defence -> matesWithin(after.after(defence), moves - 1));
        if (mates) {
            checked.put(text, moves);
        }
        return mates;
    }

    private static List<Integer> legalMoves(Position position) {
        List<Integer> moves = MoveList.of(position).stream().boxed().toList();
        int enPassant = position.enPassant() == 0 ? -1 : Bitboards.first(position.enPassant());
        assertThat(moves).hasSameSizeAs(new PlainChess(position, enPassant).successors());
        return moves;
    }
}
