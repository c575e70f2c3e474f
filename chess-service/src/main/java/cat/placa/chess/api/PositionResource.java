package cat.placa.chess.api;

import static java.util.Objects.requireNonNullElse;

import cat.placa.chess.diagram.Diagram;
import cat.placa.chess.http.Parameters;
import cat.placa.chess.notation.FenReader;
import cat.placa.chess.notation.MoveReader;
import cat.placa.chess.rules.Position;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Positions")
public class PositionResource {
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[\\s,]+");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d+[.…]+");

    @GET
    @Path("/position")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Checks, pins, legal moves and draws, after optional moves in SAN or UCI")
    public PositionAnswer position(
            @RestQuery @Nullable String fen, @RestQuery @Nullable String moves, @BeanParam Letters letters) {
        List<String> played = BETWEEN_MOVES
                .splitAsStream(requireNonNullElse(moves, ""))
                .map(word -> MOVE_NUMBER.matcher(word).replaceFirst(""))
                .filter(word -> !MoveReader.isRemark(word))
                .toList();
        return PositionAnswer.of(
                FenReader.read(Parameters.required("fen", fen)), played, letters.ofMoves(), letters.ofPieces());
    }

    @GET
    @Path("/diagram.svg")
    @Produces("image/svg+xml")
    @Operation(summary = "The board, with its checks and pins; flip=true shows it from Black's side")
    public String diagram(@RestQuery @Nullable String fen, @RestQuery @Nullable String flip) {
        return Diagram.of(Position.of(FenReader.read(Parameters.required("fen", fen))), Parameters.flag("flip", flip));
    }
}
