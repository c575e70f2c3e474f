package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.http.Parameters;
import cat.placa.chess.notation.FenReader;
import cat.placa.chess.notation.Language;
import cat.placa.chess.pgn.Lines;
import cat.placa.chess.pgn.PgnReader;
import cat.placa.chess.pgn.Puzzle;
import cat.placa.chess.pgn.ReplayedGame;
import cat.placa.chess.pgn.Review;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.MateProver;
import cat.placa.chess.search.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Files")
public class FileResource {
    private static final String NDJSON = "application/x-ndjson";
    private static final String PGN = "application/x-chess-pgn";

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record LineAnswer(
            int line,
            @JsonUnwrapped @Nullable PositionAnswer position,
            @Nullable LineError error) {}

    public record LineError(String code, String why) {}

    private final FileJobs jobs;
    private final SearchPool pool;
    private final ObjectMapper json;
    private final int maxMateMoves;

    FileResource(FileJobs jobs, SearchPool pool, ObjectMapper json, Settings settings) {
        this.jobs = jobs;
        this.pool = pool;
        this.json = json;
        this.maxMateMoves = settings.maxMateMoves();
    }

    @POST
    @Path("/positions")
    @Operation(summary = "One FEN or EPD a line in; one answer or error a line out")
    @RequestBody(content = @Content(mediaType = MediaType.TEXT_PLAIN))
    @APIResponse(
            responseCode = "200",
            content = @Content(mediaType = NDJSON, schema = @Schema(implementation = LineAnswer.class)))
    public void positions(@BeanParam Letters letters, @Context HttpServerResponse client, InputStream body)
            throws IOException {
        Language ofMoves = letters.ofMoves();
        Language ofPieces = letters.ofPieces();
        jobs.answer(body, client, NDJSON, (text, answer) -> {
            Lines lines = new Lines(text);
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                if (!line.text().isBlank() && !line.text().startsWith("#")) {
                    writeLine(answer, analyse(line, ofMoves, ofPieces));
                }
            }
        });
    }

    @POST
    @Path("/pgn")
    @Operation(
            summary =
                    "Replay a PGN file, a line out for each game; missedMates=N finds puzzles, and format=pgn answers only those")
    @RequestBody(content = @Content(mediaType = PGN))
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = NDJSON, schema = @Schema(implementation = GameAnswer.class)),
                @Content(mediaType = PGN)
            })
    public void games(
            @RestQuery @Nullable String lang,
            @RestQuery @Nullable String missedMates,
            @RestQuery @Nullable String budgetMs,
            @RestQuery @Nullable String format,
            @Context HttpServerResponse client,
            InputStream body)
            throws IOException {
        Language language = Letters.ofMoves(lang);
        int mateMoves =
                Parameters.whole("missedMates", missedMates, 0, maxMateMoves).orElse(0);
        boolean asPgn = wantsPgn(format, mateMoves);
        Function<Position, Verdict> prover = mateMoves == 0 ? null : prover(mateMoves, pool.budget(budgetMs), client);
        jobs.answer(body, client, asPgn ? PGN + ";charset=UTF-8" : NDJSON, (text, answer) -> {
            PgnReader games = new PgnReader(text, language);
            for (ReplayedGame game = games.next(); game != null; game = games.next()) {
                Review review = prover == null ? null : Review.of(game, prover);
                if (asPgn && review != null) {
                    answer.write(review.missedMates().stream()
                            .map(Puzzle::pgn)
                            .collect(Collectors.joining())
                            .getBytes(StandardCharsets.UTF_8));
                } else {
                    writeLine(answer, GameAnswer.of(game, review, language));
                }
                if (review != null) {
                    answer.flush();
                }
            }
        });
    }

    private Function<Position, Verdict> prover(int moves, Duration time, HttpServerResponse client) {
        pool.requireRoom();
        MateProver prover = new MateProver(moves);
        return position -> pool.runInTurn(time, client, budget -> prover.prove(position, budget));
    }

    private static boolean wantsPgn(@Nullable String format, int mateMoves) {
        if (format != null && !format.equals("ndjson") && !(format.equals("pgn") && mateMoves > 0)) {
            throw Parameters.invalid("format", format, "ndjson, or pgn together with 'missedMates'");
        }
        return "pgn".equals(format);
    }

    private static LineAnswer analyse(Lines.Line line, Language ofMoves, Language ofPieces) {
        try {
            return new LineAnswer(
                    line.number(),
                    PositionAnswer.of(FenReader.readEpd(line.text()), List.of(), ofMoves, ofPieces),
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
