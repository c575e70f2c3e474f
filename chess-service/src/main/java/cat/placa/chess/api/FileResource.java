package cat.placa.chess.api;

import cat.placa.chess.notation.Language;
import cat.placa.chess.rules.Variant;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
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
    private final FileAnswers answers;

    FileResource(FileAnswers answers) {
        this.answers = answers;
    }

    @POST
    @Path("/positions")
    @Operation(summary = "One FEN or EPD a line in; one answer or error a line out")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.TEXT_PLAIN,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = FileAnswers.NDJSON,
                            schema = @Schema(implementation = FileAnswers.LineAnswer.class)))
    public Uni<Void> describePositions(
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @QueryParam("letters") @Parameter(ref = "Letters") @DefaultValue("ca") Language letters,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return answers.positions(variant, lang, letters);
    }

    @POST
    @Path("/pgn")
    @Operation(
            summary =
                    "Replay a PGN file, a line out for each game; missedMates=N finds puzzles, and format=pgn answers only those")
    @RequestBody(
            content =
                    @Content(
                            mediaType = FileAnswers.PGN,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = FileAnswers.NDJSON, schema = @Schema(implementation = GameAnswer.class)),
                @Content(mediaType = FileAnswers.PGN)
            })
    public Uni<Void> replayGames(
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @QueryParam("missedMates") @DefaultValue("0") int missedMates,
            @QueryParam("budgetMs") @Nullable Integer budgetMs,
            @QueryParam("format") @DefaultValue("ndjson") FileAnswers.GamesFormat format,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return answers.games(variant, lang, missedMates, budgetMs, format);
    }
}
