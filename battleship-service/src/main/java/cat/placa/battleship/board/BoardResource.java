package cat.placa.battleship.board;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.token.EndsToken;
import cat.placa.access.token.Public;
import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.Shot;
import cat.placa.http.Responses;
import cat.placa.http.flow.Spooled;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/boards")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Boards")
public class BoardResource {
    public record NewBoard(
            @Schema(minimum = "1", maximum = "100", defaultValue = "5") @Nullable
            Integer size) {}

    public record CellView(@Schema(examples = "V") String cell) {}

    private final Boards boards;

    BoardResource(Boards boards) {
        this.boards = boards;
    }

    @POST
    @Public
    @Operation(summary = "Create a board, and get its token")
    @APIResponseSchema(value = BoardView.class, responseCode = "201")
    public RestResponse<BoardView> createBoard(NewBoard request) {
        BoardView board = boards.create(requireNonNullElse(request.size(), Board.DEFAULT_SIZE));
        return Responses.located(RestResponse.Status.CREATED, board, "/api/v1/boards/" + board.id());
    }

    @GET
    @Path("/{id}")
    @OpenToOwner
    @Operation(summary = "The board; with Accept: text/plain, its drawing")
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = BoardView.class)),
                @Content(mediaType = MediaType.TEXT_PLAIN)
            })
    public BoardView readBoard(@RestPath UUID id) {
        return BoardView.of(id, boards.read(id), null);
    }

    @GET
    @Path("/{id}")
    @OpenToOwner
    @Produces("text/plain;charset=UTF-8;qs=0.5")
    @Operation(hidden = true)
    public String drawBoard(@RestPath UUID id) {
        return boards.read(id).drawing();
    }

    @GET
    @Path("/{id}/cells/{x}/{y}")
    @OpenToOwner
    @Operation(summary = "One cell")
    public CellView readCell(@RestPath UUID id, @PathParam("x") int x, @PathParam("y") int y) {
        return new CellView(boards.read(id).cell(new Cell(x, y)));
    }

    @POST
    @Path("/{id}/ships")
    @OpenToOwner
    @ResponseStatus(201)
    @Operation(summary = "Add a ship (afegeix_vaixell_H, afegeix_vaixell_V)")
    @APIResponseSchema(value = BoardView.class, responseCode = "201")
    @Parameter(ref = "IdempotencyKey")
    public BoardView addShip(@RestPath UUID id, Ship ship) {
        return boards.addShip(id, ship);
    }

    @POST
    @Path("/{id}/shots")
    @OpenToOwner
    @Operation(summary = "Shoot (dispara)")
    @Parameter(ref = "IdempotencyKey")
    public ShotView shootAtBoard(@RestPath UUID id, Cell cell) {
        return boards.shoot(id, cell);
    }

    @GET
    @Path("/{id}/shots")
    @OpenToOwner
    @Spooled
    @Operation(summary = "The shots in order; a Link header leads on where there are more")
    public RestResponse<List<Shot>> listShots(
            @RestPath UUID id, @QueryParam("after") @DefaultValue("0") @Min(0) int after) {
        Boards.ShotPage page = boards.shots(id, after);
        var response = RestResponse.ResponseBuilder.ok(page.shots());
        page.nextAfter()
                .ifPresent(next -> response.link("/api/v1/boards/%s/shots?after=%d".formatted(id, next), "next"));
        return response.build();
    }

    @DELETE
    @Path("/{id}")
    @OpenToOwner
    @EndsToken
    @Operation(summary = "Delete the board and its shots")
    @Parameter(ref = "IdempotencyKey")
    public void deleteBoard(@RestPath UUID id) {
        boards.delete(id);
    }
}
