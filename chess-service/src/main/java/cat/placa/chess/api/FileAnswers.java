package cat.placa.chess.api;

import cat.placa.chess.notation.Epd;
import cat.placa.chess.notation.Language;
import cat.placa.chess.pgn.Lines;
import cat.placa.chess.pgn.PgnReader;
import cat.placa.chess.pgn.Puzzle;
import cat.placa.chess.pgn.ReplayedGame;
import cat.placa.chess.pgn.Replayer;
import cat.placa.chess.pgn.Review;
import cat.placa.chess.pgn.WrittenGame;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Variant;
import cat.placa.chess.search.Verdict;
import cat.placa.http.Parameters;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is answered to a file of positions or games, a line at a time. */
@Singleton
public class FileAnswers {
    static final String NDJSON = "application/x-ndjson";
    static final String PGN = "application/x-chess-pgn";

    public enum GamesFormat {
        NDJSON,
        PGN
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record LineAnswer(
            int line,
            @JsonUnwrapped @Nullable PositionAnswer position,
            @Nullable LineError error) {}

    public record LineError(String code, String why) {}

    private final FileJobs jobs;
    private final Searches searches;
    private final ObjectMapper json;

    FileAnswers(FileJobs jobs, Searches searches, ObjectMapper json) {
        this.jobs = jobs;
        this.searches = searches;
        this.json = json;
    }

    Uni<Void> positions(@Nullable Variant variant, Language ofMoves, Language ofPieces) {
        return jobs.answer(NDJSON, (text, answer) -> {
            Lines lines = new Lines(text);
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                if (!line.text().isBlank() && !line.text().startsWith("#")) {
                    writeLine(answer, analyse(line, variant, ofMoves, ofPieces));
                }
            }
        });
    }

    Uni<Void> games(
            @Nullable Variant variant,
            Language language,
            int missedMates,
            @Nullable Integer budgetMs,
            GamesFormat format) {
        boolean asPgn = format == GamesFormat.PGN;
        if (asPgn && missedMates == 0) {
            throw Parameters.invalid("format", "pgn", "ndjson, or pgn together with 'missedMates'");
        }
        Function<Position, Verdict> prover = missedMates == 0 ? null : searches.mateProver(missedMates, budgetMs);
        return jobs.answer(asPgn ? PGN + ";charset=UTF-8" : NDJSON, (text, answer) -> {
            PgnReader games = new PgnReader(text);
            Replayer replayer = new Replayer(language, variant);
            for (WrittenGame written = games.next(); written != null; written = games.next()) {
                ReplayedGame game = replayer.replay(written);
                Review review = prover == null ? null : Review.of(game, prover);
                if (asPgn && review != null) {
                    answer.write(review.missedMates().stream()
                            .map(Puzzle::pgn)
                            .collect(Collectors.joining())
                            .getBytes(StandardCharsets.UTF_8));
                } else {
                    writeLine(answer, GameAnswer.of(game, written.end(), review, language));
                }
                if (review != null) {
                    answer.flush();
                }
            }
        });
    }

    private static LineAnswer analyse(Lines.Line line, @Nullable Variant variant, Language ofMoves, Language ofPieces) {
        try {
            return new LineAnswer(
                    line.number(),
                    PositionAnswer.of(
                            GivenPosition.of(Epd.read(line.text()).setup(), variant, null, ofMoves), ofMoves, ofPieces),
                    null);
        } catch (BadInputException e) {
            return new LineAnswer(line.number(), null, new LineError(e.code(), String.valueOf(e.getMessage())));
        }
    }

    private void writeLine(OutputStream answer, Object value) throws IOException {
        answer.write(json.writeValueAsBytes(value));
        answer.write('\n');
    }
}
