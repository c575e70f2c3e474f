package cat.placa.chess.search.rules;

import cat.placa.chess.rules.MoveCounter;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;

/** Counts the ways to play a number of plies, with no hash table. */
public final class Perft {
    private final Position[] positions;
    private final MoveList[] moves;
    private final MoveCounter counter = new MoveCounter();
    private final Budget budget;

    private Perft(int depth, Budget budget) {
        this.positions = Position.stack(depth + 1);
        this.moves = MoveList.stack(depth + 1);
        this.budget = budget;
    }

    /** Throws {@link Budget.Exhausted} if it cannot finish. */
    public static long count(Position position, int depth, Budget budget) {
        if (depth <= 1) {
            return depth == 0 ? 1 : new MoveCounter().count(position);
        }
        return new Perft(depth, budget).below(position, depth);
    }

    private long below(Position position, int depth) {
        budget.spendNode();
        MoveList legal = moves[depth].fill(position);
        Position child = positions[depth];
        long nodes = 0;
        for (int i = 0; i < legal.size(); i++) {
            child.setAfter(position, legal.get(i));
            nodes += depth == 2 ? counter.count(child) : below(child, depth - 1);
        }
        return nodes;
    }
}
