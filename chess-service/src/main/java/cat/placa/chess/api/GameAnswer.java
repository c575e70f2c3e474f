package cat.placa.chess.api;

import cat.placa.chess.notation.FenWriter;
import cat.placa.chess.notation.Language;
import cat.placa.chess.notation.SanWriter;
import cat.placa.chess.pgn.Puzzle;
import cat.placa.chess.pgn.ReplayedGame;
import cat.placa.chess.pgn.Review;
import cat.placa.chess.rules.Draw;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.Warning;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameAnswer(
        int game,

        @Schema(description = "How far into the file this game ends, for showing progress")
        long bytesRead,

        Map<String, String> tags,
        int plies,
        List<ReplayedGame.Check> checks,

        @Schema(description = "Absent, like status, where the starting position is broken") @Nullable
        String fen,

        @Nullable Status status,
        List<Draw> draws,

        @Schema(description = "Only where a FEN's KQkq letters were taken for Chess960") @Nullable
        List<Warning> warnings,

        ReplayedGame.@Nullable Break error,
        @Nullable List<MissedMate> missedMates,
        @Nullable Integer outOfBudget) {

    public record MissedMate(
            int ply,
            String fen,
            String played,
            @JsonUnwrapped MateAnswer solution,

            @Schema(description = "The puzzle as one PGN game")
            String pgn) {
        static MissedMate of(Puzzle puzzle, Language language) {
            Position position = puzzle.position();
            return new MissedMate(
                    puzzle.ply(),
                    FenWriter.write(position),
                    new SanWriter(language).write(position, puzzle.played()),
                    MateAnswer.of(position, puzzle.verdict(), language),
                    puzzle.pgn());
        }
    }

    static GameAnswer of(ReplayedGame game, long bytesRead, @Nullable Review review, Language language) {
        return new GameAnswer(
                game.number(),
                bytesRead,
                game.tags(),
                game.plies(),
                game.checks(),
                game.end().map(FenWriter::write).orElse(null),
                game.end().map(Status::of).orElse(null),
                game.mainLine().map(Game::draws).orElse(List.of()),
                game.warnings().isEmpty() ? null : game.warnings(),
                game.error(),
                review == null
                        ? null
                        : review.missedMates().stream()
                                .map(puzzle -> MissedMate.of(puzzle, language))
                                .toList(),
                review == null ? null : review.outOfBudget());
    }
}
