package cat.placa.chess.api;

import cat.placa.chess.notation.Language;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import cat.placa.http.Parameters;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Searches")
public class SearchResource {
    private final Searches searches;

    SearchResource(Searches searches) {
        this.searches = searches;
    }

    @GET
    @Path("/mate")
    @Operation(summary = "Prove the shortest forced mate, or that there is none")
    public MateAnswer findMate(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("maxMoves") @Nullable Integer maxMoves,
            @QueryParam("budgetMs") @Nullable Integer budgetMs,
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang)
            throws InterruptedException {
        return searches.mate(Position.of(Parameters.required("fen", fen)), maxMoves, budgetMs, lang);
    }

    @GET
    @Path("/perft")
    @Operation(summary = "Count the ways to play 'depth' plies")
    public Searches.PerftAnswer perft(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("depth") @Parameter(required = true) @Min(0) @Max(64) @Nullable Integer depth,
            @QueryParam("budgetMs") @Nullable Integer budgetMs)
            throws InterruptedException {
        return searches.perft(
                Position.of(Parameters.required("fen", fen)), Parameters.required("depth", depth), budgetMs);
    }
}
