package cat.placa.chess.search.rules;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Works out a {@link Solution} with the exact search. */
public final class SolutionWriter {
    private final MateProver prover;
    private final Budget budget;
    private final int mostMoves;
    private int moves;

    private SolutionWriter(int maxMoves, int mostMoves, Budget budget) {
        this.prover = new MateProver(maxMoves);
        this.mostMoves = mostMoves;
        this.budget = budget;
    }

    /**
     * The verdict is unknown if the budget runs out before the whole solution is known.
     *
     * @param mostMoves a solution with more moves than this in all its variations is refused
     */
    public static Solution write(Position position, int maxMoves, int mostMoves, Budget budget) {
        return new SolutionWriter(maxMoves, mostMoves, budget).solve(position);
    }

    private Solution solve(Position position) {
        Verdict verdict = prover.prove(position, budget);
        Integer length = verdict.mateIn();
        if (length == null) {
            return new Solution(verdict, List.of(), List.of());
        }
        try {
            return new Solution(verdict, attacks(position, length), tries(position, length));
        } catch (Budget.Exhausted exhausted) {
            return new Solution(Verdict.unknown(length - 1).withMate(length, verdict.line()), List.of(), List.of());
        }
    }

    private List<Solution.Attack> attacks(Position position, int length) {
        return keys(position, length).stream()
                .map(move -> attack(position.after(move), move, length))
                .toList();
    }

    private Solution.Attack attack(Position after, int move, int length) {
        int threatLength = threatLength(after, length - 1);
        List<Solution.Attack> threats = attacks(after.after(Move.PASS), threatLength);
        List<Solution.Defence> defences = MoveList.of(after).stream()
                .mapToObj(reply -> defence(after.after(reply), reply, length - 1, threats))
                .toList();
        count(1 + defences.size());
        return new Solution.Attack(move, length, threats, defences);
    }

    private Solution.Defence defence(Position after, int move, int left, List<Solution.Attack> threats) {
        int length = shortestMate(after, left);
        if (threats.stream().noneMatch(threat -> stillWorks(after, threat))) {
            return new Solution.Defence(move, true, attacks(after, length));
        }
        List<Solution.Attack> continuations = keys(after, length).stream()
                .map(key -> new Solution.Attack(key, length, List.of(), List.of()))
                .toList();
        count(continuations.size());
        return new Solution.Defence(move, false, continuations);
    }

    private boolean stillWorks(Position position, Solution.Attack threat) {
        return MoveList.of(position).stream().anyMatch(move -> move == threat.move())
                && prover.isLost(position.after(threat.move()), threat.length() - 1, budget);
    }

    private List<Solution.Try> tries(Position position, int length) {
        List<Solution.Try> tries = new ArrayList<>();
        for (int move : MoveList.of(position).stream().toArray()) {
            Position after = position.after(move);
            int[] refutations = MoveList.of(after).stream()
                    .filter(reply -> length == 1 || !prover.mates(after.after(reply), length - 1, budget))
                    .limit(2)
                    .toArray();
            if (refutations.length == 1) {
                List<Integer> threats = keys(after.after(Move.PASS), threatLength(after, length - 1));
                tries.add(new Solution.Try(move, threats, refutations[0]));
            }
        }
        return tries;
    }

    /** Returns 0 where nothing is threatened. A defender in check cannot pass. */
    private int threatLength(Position after, int left) {
        return after.checkers() == 0 ? shortestMate(after.after(Move.PASS), left) : 0;
    }

    /** Returns 0 where there is none. */
    private int shortestMate(Position position, int left) {
        return IntStream.rangeClosed(1, left)
                .filter(length -> prover.mates(position, length, budget))
                .findFirst()
                .orElse(0);
    }

    private List<Integer> keys(Position position, int length) {
        return length == 0
                ? List.of()
                : prover.keys(position, length, budget).boxed().toList();
    }

    private void count(int more) {
        moves += more;
        if (moves > mostMoves) {
            throw new BadInputException(
                    ErrorCode.SOLUTION_TOO_LARGE,
                    "This mate can be given in so many ways that its solution passes %d moves. Ask /mate for its keys."
                            .formatted(mostMoves));
        }
    }
}
