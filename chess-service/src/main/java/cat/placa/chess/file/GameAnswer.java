package cat.placa.chess.file;

import cat.placa.chess.file.rules.pgn.Fault;
import cat.placa.chess.file.rules.pgn.ReplayedGame;
import cat.placa.chess.file.rules.pgn.WrittenGame;
import cat.placa.chess.file.rules.puzzle.Puzzle;
import cat.placa.chess.file.rules.puzzle.Review;
import cat.placa.chess.file.rules.puzzle.Theme;
import cat.placa.chess.rules.Draw;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.Warning;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.SanWriter;
import cat.placa.chess.rules.notation.Uci;
import cat.placa.chess.search.MateFindings;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameAnswer(
        @Schema(description = "Its name in a form or a zip file") @Nullable
        String file,

        @Schema(description = "From 1 in each file") int game,

        @Schema(description = "How far into the upload this game ends, for showing progress")
        long bytesRead,

        Map<String, String> tags,
        int plies,
        List<ReplayedGame.Check> checks,

        @Schema(description = "Absent, like status, where the starting position is broken") @Nullable
        String fen,

        @Nullable Status status,
        List<Draw> draws,

        @Schema(description = "The main line in UCI, where withMoves is true") @Nullable
        List<String> moves,

        @Nullable List<String> movesSan,

        @Schema(description = "Only where a FEN's KQkq letters were taken for Chess960") @Nullable
        List<Warning> warnings,

        ReplayedGame.@Nullable Break error,
        @Nullable List<MissedMate> missedMates,
        @Nullable Integer outOfBudget) {

    public record MissedMate(
            int ply,
            String fen,

            @Schema(description = "Empty for a mate that was left in the game's final position")
            String played,

            @JsonUnwrapped MateFindings solution,

            @Schema(description = "The move played also forces mate, only later. Null where the budget ran out")
            @Nullable
            Boolean stillMates,

            @Schema(description = "The player missed the same mate on their previous turn")
            boolean repeat,

            List<Theme> themes,
            @Nullable String player,

            @Schema(description = "The puzzle as one PGN game")
            String pgn) {
        static MissedMate of(Puzzle puzzle, Language language) {
            Position position = puzzle.position();
            return new MissedMate(
                    puzzle.ply(),
                    FenWriter.write(position),
                    puzzle.played() == null ? "" : new SanWriter(language).write(position, puzzle.played()),
                    MateFindings.of(position, puzzle.verdict(), language),
                    puzzle.stillMates(),
                    puzzle.repeat(),
                    Theme.allIn(position, puzzle.verdict().line()),
                    puzzle.player(),
                    puzzle.pgn());
        }
    }

    static GameAnswer of(
            FileJob.Found<WrittenGame> found,
            ReplayedGame game,
            @Nullable Review review,
            boolean withMoves,
            Language language) {
        return new GameAnswer(
                found.file(),
                game.number(),
                found.bytesRead(),
                game.tags(),
                game.plies(),
                game.checks(),
                game.end().map(FenWriter::write).orElse(null),
                game.end().map(Status::of).orElse(null),
                game.mainLine().map(Game::draws).orElse(List.of()),
                withMoves ? moves(game, Uci::write) : null,
                withMoves ? moves(game, new SanWriter(language)::write) : null,
                game.warnings().isEmpty() ? null : game.warnings(),
                game.error(),
                review == null
                        ? null
                        : review.missedMates().stream()
                                .map(puzzle -> MissedMate.of(puzzle, language))
                                .toList(),
                review == null ? null : review.outOfBudget());
    }

    /** Stands for the rest of a file that could not be read. It has the shape of a broken game, which clients know. */
    static GameAnswer unread(@Nullable String file, int game, long bytesRead, Fault fault) {
        ReplayedGame.Break error = new ReplayedGame.Break(0, 0, "", fault.code(), fault.why());
        return new GameAnswer(
                file, game, bytesRead, Map.of(), 0, List.of(), null, null, List.of(), null, null, null, error, null,
                null);
    }

    private static List<String> moves(ReplayedGame game, BiFunction<Position, Integer, String> notation) {
        return game.mainLine().map(line -> line.written(notation)).orElse(List.of());
    }
}
