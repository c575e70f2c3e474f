package cat.placa.chess.position;

import cat.placa.chess.position.rules.diagram.Diagram;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.notation.Language;
import cat.placa.http.parameter.IgnoresUnknownParameters;
import cat.placa.http.parameter.Parameters;
import jakarta.ws.rs.BeanParam;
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
            @BeanParam PositionQuery query,
            @QueryParam("letters") @Parameter(ref = "Letters") @DefaultValue("ca") Language letters) {
        return PositionAnswer.of(query.read(), query.language(), letters);
    }

    @GET
    @Path("/diagram.svg")
    @Produces("image/svg+xml")
    @IgnoresUnknownParameters
    @Operation(summary = "The board, with its checks and pins; flip=true shows it from Black's side")
    public String drawDiagram(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("flip") @DefaultValue("false") boolean flip,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant) {
        return Diagram.of(Position.of(Parameters.required("fen", fen).in(variant)), flip);
    }
}
