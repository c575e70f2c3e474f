package cat.placa.chess.api;

import static java.util.Objects.requireNonNullElse;

import cat.placa.chess.diagram.Diagram;
import cat.placa.chess.notation.Language;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import cat.placa.http.Parameters;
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
@Tag(name = "Positions")
public class PositionResource {
    @GET
    @Path("/position")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Checks, pins, legal moves and draws, after optional moves in SAN or UCI")
    public PositionAnswer describePosition(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("moves") @Nullable String moves,
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang,
            @QueryParam("letters") @Parameter(ref = "Letters") @DefaultValue("ca") Language letters) {
        return PositionAnswer.of(Parameters.required("fen", fen), requireNonNullElse(moves, ""), lang, letters);
    }

    @GET
    @Path("/diagram.svg")
    @Produces("image/svg+xml")
    @Operation(summary = "The board, with its checks and pins; flip=true shows it from Black's side")
    public String drawDiagram(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("flip") @DefaultValue("false") boolean flip) {
        return Diagram.of(Position.of(Parameters.required("fen", fen)), flip);
    }
}
