package cat.placa.chess.api;

import cat.placa.chess.Settings;
import cat.placa.chess.http.Parameters;
import cat.placa.chess.http.Problems;
import cat.placa.chess.notation.FenReader;
import cat.placa.chess.notation.Language;
import cat.placa.chess.notation.Uci;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.search.Budget;
import cat.placa.chess.search.MateProver;
import cat.placa.chess.search.Perft;
import cat.placa.chess.search.Verdict;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Searches")
public class SearchResource {
    private static final int USUAL_MATE_MOVES = 3;
    private static final int DEEPEST_PERFT = 64;

    public record PerftAnswer(
            @Schema(examples = "400") long nodes,

            @Schema(description = "The count under each move, in UCI")
            Map<String, Long> moves) {}

    private final SearchPool pool;
    private final int maxMateMoves;

    SearchResource(SearchPool pool, Settings settings) {
        this.pool = pool;
        this.maxMateMoves = settings.maxMateMoves();
    }

    @GET
    @Path("/mate")
    @Operation(summary = "Prove the shortest forced mate, or that there is none")
    public MateAnswer mate(
            @RestQuery @Nullable String fen,
            @RestQuery @Nullable String maxMoves,
            @RestQuery @Nullable String budgetMs,
            @RestQuery @Nullable String lang,
            @Context HttpServerResponse client)
            throws InterruptedException {
        Position position = Position.of(FenReader.read(Parameters.required("fen", fen)));
        int moves = Parameters.whole("maxMoves", maxMoves, 1, maxMateMoves)
                .orElse(Math.min(USUAL_MATE_MOVES, maxMateMoves));
        Language language = Letters.ofMoves(lang);
        Verdict verdict =
                pool.run(pool.budget(budgetMs), client, budget -> new MateProver(moves).prove(position, budget));
        return MateAnswer.of(position, verdict, language);
    }

    @GET
    @Path("/perft")
    @Operation(summary = "Count the ways to play 'depth' plies")
    public PerftAnswer perft(
            @RestQuery @Nullable String fen,
            @RestQuery @Nullable String depth,
            @RestQuery @Nullable String budgetMs,
            @Context HttpServerResponse client)
            throws InterruptedException {
        Position position = Position.of(FenReader.read(Parameters.required("fen", fen)));
        int plies = Parameters.whole("depth", Parameters.required("depth", depth), 0, DEEPEST_PERFT)
                .orElseThrow();
        Duration time = pool.budget(budgetMs);
        try {
            return plies == 0
                    ? new PerftAnswer(1, Map.of())
                    : pool.run(time, client, budget -> divide(position, plies, budget));
        } catch (Budget.Spent spent) {
            throw Problems.of(
                    400,
                    "over-budget",
                    "Depth %d takes longer than %d ms. Lower 'depth', or raise 'budgetMs'."
                            .formatted(plies, time.toMillis()));
        }
    }

    private static PerftAnswer divide(Position position, int plies, Budget budget) {
        Map<String, Long> counts = new TreeMap<>();
        MoveList.of(position).stream()
                .forEach(move ->
                        counts.put(Uci.write(position, move), Perft.count(position.after(move), plies - 1, budget)));
        return new PerftAnswer(
                counts.values().stream().mapToLong(Long::longValue).sum(), counts);
    }
}
