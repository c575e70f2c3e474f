package cat.placa.chess.file;

import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.notation.Language;
import cat.placa.http.flow.ReceivesFile;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Files")
public class FileResource {
    private final PositionFiles positions;
    private final MateFiles mates;
    private final GameFiles games;

    FileResource(PositionFiles positions, MateFiles mates, GameFiles games) {
        this.mates = mates;
        this.positions = positions;
        this.games = games;
    }

    @POST
    @ReceivesFile
    @Path("/positions")
    @Operation(summary = "One FEN or EPD a line in; one answer or error a line out")
    @RequestBody(ref = "Positions")
    @APIResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = JsonLines.MEDIA_TYPE,
                            schema = @Schema(implementation = PositionFiles.LineAnswer.class)))
    public Uni<Void> describePositions(
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @QueryParam("letters") @Parameter(ref = "Letters") @DefaultValue("ca") Language letters,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return positions.describe(variant, lang, letters);
    }

    @POST
    @ReceivesFile
    @Path("/mates")
    @Operation(summary = "One FEN or EPD a line in; its mate, and a check of its stated length, a line out")
    @RequestBody(ref = "Positions")
    @APIResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = JsonLines.MEDIA_TYPE,
                            schema = @Schema(implementation = MateFiles.MateLine.class)))
    public Uni<Void> findMates(
            @QueryParam("maxMoves") @Nullable Integer maxMoves,
            @QueryParam("budgetMs") @Nullable Integer budgetMs,
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return mates.solve(maxMoves, budgetMs, variant, lang);
    }

    @POST
    @ReceivesFile
    @Path("/pgn")
    @Operation(
            summary =
                    "Replay a PGN file, a line out for each game; missedMates=N finds puzzles, and format=pgn answers only those")
    @RequestBody(ref = "Games")
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = JsonLines.MEDIA_TYPE, schema = @Schema(implementation = GameAnswer.class)),
                @Content(mediaType = GameFiles.PGN)
            })
    public Uni<Void> replayGames(
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @BeanParam GamesQuery query,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return games.replay(query, variant, lang);
    }
}
