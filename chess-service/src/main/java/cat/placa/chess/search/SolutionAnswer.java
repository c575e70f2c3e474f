package cat.placa.chess.search;

import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.SanWriter;
import cat.placa.chess.rules.notation.Uci;
import cat.placa.chess.search.rules.Solution;
import cat.placa.chess.search.rules.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record SolutionAnswer(
        @Schema(description = "unknown means that the budget ran out before the whole solution was known")
        Verdict.Result result,

        @Schema(description = "The shortest mate, in moves", examples = "2") @Nullable
        Integer in,

        int noMateWithin,

        @Schema(description = "With unknown: it is proved that there is a mate in this many moves or fewer")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Integer mateWithin,

        @Schema(description = "Whether there is exactly one key")
        boolean sound,

        List<SolutionAttack> keys,

        @Schema(description = "The first moves that fail to just one defence")
        List<SolutionTry> tries,

        @Schema(description = "Each defence that parries the threat and has several continuations")
        List<SolutionDual> duals) {

    public record SolutionMove(String uci, String san) {}

    public record SolutionAttack(
            String uci,
            String san,

            @Schema(description = "The moves to the mate, this one included")
            int in,

            @Schema(description = "What would mate if the defender could pass")
            List<SolutionAttack> threats,

            List<SolutionDefence> defences) {}

    public record SolutionDefence(
            String uci,
            String san,

            @Schema(description = "If false, a threat still works, and the play below the continuations is left out")
            boolean parries,

            @Schema(description = "Every move that mates soonest")
            List<SolutionAttack> continuations) {}

    public record SolutionTry(String uci, String san, List<SolutionMove> threats, SolutionMove refutation) {}

    public record SolutionDual(
            @Schema(description = "From the key to the defence")
            List<SolutionMove> after,

            List<SolutionMove> continuations) {}

    static SolutionAnswer of(Position start, Solution solution, Language language) {
        Notation notation = new Notation(new SanWriter(language));
        return new SolutionAnswer(
                solution.verdict().result(),
                solution.verdict().mateIn(),
                solution.verdict().noMateWithin(),
                solution.verdict().mateWithin(),
                solution.isSound(),
                notation.attacks(start, solution.keys()),
                solution.tries().stream()
                        .map(attempt -> notation.attempt(start, attempt))
                        .toList(),
                solution.duals().stream()
                        .map(dual -> notation.dual(start, dual))
                        .toList());
    }

    private record Notation(SanWriter san) {
        List<SolutionAttack> attacks(Position position, List<Solution.Attack> attacks) {
            return attacks.stream().map(attack -> attack(position, attack)).toList();
        }

        SolutionAttack attack(Position position, Solution.Attack attack) {
            SolutionMove move = move(position, attack.move());
            Position after = position.after(attack.move());
            return new SolutionAttack(
                    move.uci(),
                    move.san(),
                    attack.length(),
                    attacks(after.after(Move.PASS), attack.threats()),
                    attack.defences().stream()
                            .map(defence -> defence(after, defence))
                            .toList());
        }

        SolutionDefence defence(Position position, Solution.Defence defence) {
            SolutionMove move = move(position, defence.move());
            return new SolutionDefence(
                    move.uci(),
                    move.san(),
                    defence.parries(),
                    attacks(position.after(defence.move()), defence.continuations()));
        }

        SolutionTry attempt(Position position, Solution.Try attempt) {
            SolutionMove move = move(position, attempt.move());
            Position after = position.after(attempt.move());
            return new SolutionTry(
                    move.uci(),
                    move.san(),
                    choices(after.after(Move.PASS), attempt.threats()),
                    move(after, attempt.refutation()));
        }

        SolutionDual dual(Position start, Solution.Dual dual) {
            Game play = Game.of(start, dual.after());
            return new SolutionDual(play.written(this::move), choices(play.position(), dual.continuations()));
        }

        List<SolutionMove> choices(Position position, List<Integer> moves) {
            return moves.stream().map(move -> move(position, move)).toList();
        }

        SolutionMove move(Position position, int move) {
            return new SolutionMove(Uci.write(position, move), san.write(position, move));
        }
    }
}
