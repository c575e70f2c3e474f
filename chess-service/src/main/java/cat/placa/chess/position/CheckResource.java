package cat.placa.chess.position;

import cat.placa.chess.position.rules.dictionary.PieceDictionary;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.Warning;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.MoveSequence;
import cat.placa.http.parameter.Parameters;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Checks")
public class CheckResource {

    public record CheckQuery(
            @Schema(examples = "r") String king,
            Map<String, List<String>> pieces,
            @Nullable Map<String, List<String>> moves,
            @Nullable String letters) {}

    public record GivesCheckQuery(
            @Schema(examples = "A") String piece,
            Map<String, List<String>> pieces,
            @Nullable Map<String, List<String>> moves,
            @Nullable String letters) {}

    public record MovesQuery(
            Map<String, List<String>> pieces, @Nullable String letters) {}

    public record GivesCheckAnswer(
            @Schema(description = "A checking piece's square, or empty", examples = "c3")
            String square) {}

    public record MovesAnswer(Map<String, List<String>> moves) {}

    /** The busiest route. It takes no {@link PositionQuery}, which is a bean to create, and plays no game without need. */
    @GET
    @Path("/check")
    @NonBlocking
    @Operation(summary = "Who checks the side to move in a FEN, after optional moves")
    public CheckAnswer checkFen(
            @QueryParam("fen") @Parameter(ref = "Fen") @Nullable Setup fen,
            @QueryParam("moves") @Parameter(ref = "Moves", allowEmptyValue = true) @Nullable String moves,
            @QueryParam("variant") @Parameter(ref = "Variant") @Nullable Variant variant,
            @QueryParam("lang") @Parameter(ref = "Lang") @DefaultValue("en") Language lang) {
        Setup setup = Parameters.required("fen", fen).in(variant).requirePlayable();
        long checkers = moves == null
                ? setup.board().checkers(setup.turn())
                : MoveSequence.play(Position.of(setup), moves, lang).position().checkers();
        return CheckAnswer.of(Square.namesIn(checkers), Warning.ofAssumedVariant(setup));
    }

    @POST
    @Path("/check")
    @Operation(summary = "Who checks a king (escac)")
    public CheckAnswer check(CheckQuery query) {
        PieceDictionary pieces = dictionary(query.pieces(), query.letters());
        return CheckAnswer.of(pieces.checkers(query.king(), pieces.moves(query.moves())));
    }

    @POST
    @Path("/gives-check")
    @Operation(summary = "Whether a kind of piece gives check (fa_escac)")
    public GivesCheckAnswer givesCheck(GivesCheckQuery query) {
        PieceDictionary pieces = dictionary(query.pieces(), query.letters());
        List<String> squares = pieces.givingCheck(query.piece(), pieces.moves(query.moves()));
        return new GivesCheckAnswer(squares.isEmpty() ? "" : squares.get(0));
    }

    @POST
    @Path("/moves")
    @Operation(summary = "The squares that each piece reaches")
    public MovesAnswer listMoves(MovesQuery query) {
        return new MovesAnswer(
                dictionary(query.pieces(), query.letters()).moves(null).byName());
    }

    private static PieceDictionary dictionary(Map<String, List<String>> pieces, @Nullable String letters) {
        return new PieceDictionary(pieces, Language.fromCode(letters, "letters", Language.CATALAN));
    }
}
