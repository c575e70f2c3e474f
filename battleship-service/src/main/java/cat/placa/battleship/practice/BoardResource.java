package cat.placa.battleship.practice;

import static java.util.Objects.requireNonNullElse;

import cat.placa.battleship.Settings;
import cat.placa.battleship.access.Caller;
import cat.placa.battleship.access.RateLimits;
import cat.placa.battleship.access.Token;
import cat.placa.battleship.access.Writes;
import cat.placa.battleship.board.Board;
import cat.placa.battleship.board.Cell;
import cat.placa.battleship.board.Ship;
import cat.placa.battleship.board.Shot;
import cat.placa.battleship.http.Parameters;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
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

    private final Writes writes;
    private final RateLimits rateLimits;
    private final int boardsPerMinute;
    private final int shotsPerPage;
    private final Counter shots;

    BoardResource(Writes writes, RateLimits rateLimits, Settings settings, MeterRegistry metrics) {
        this.rateLimits = rateLimits;
        this.boardsPerMinute = settings.boardsPerMinute();
        this.shots = metrics.counter("battleship.shots", "at", "board");
        this.writes = writes;
        this.shotsPerPage = settings.shotsPerPage();
    }

    @POST
    @Operation(summary = "Create a board, and get its token")
    @APIResponseSchema(value = BoardView.class, responseCode = "201")
    public Response create(NewBoard request, @Context HttpServerRequest http) {
        Board board = new Board(requireNonNullElse(request.size(), Board.DEFAULT_SIZE));
        rateLimits.count("boards", new Caller(http).address(), boardsPerMinute);
        Token token = Token.random();
        UUID id = QuarkusTransaction.requiringNew().call(() -> BoardRow.create(board, token).id);
        return Response.status(Response.Status.CREATED)
                .header(HttpHeaders.LOCATION, "/api/v1/boards/" + id)
                .entity(BoardView.of(id, board, token.secret()))
                .build();
    }

    @GET
    @Path("/{id}")
    @Transactional
    @Operation(summary = "The board; with Accept: text/plain, its drawing")
    public BoardView read(@RestPath String id, @Context HttpServerRequest http) {
        BoardRow row = forReading(id, http);
        return BoardView.of(row.id, row.board(), null);
    }

    @GET
    @Path("/{id}")
    @Produces("text/plain;charset=UTF-8;qs=0.5")
    @Transactional
    @Operation(hidden = true)
    public String draw(@RestPath String id, @Context HttpServerRequest http) {
        return forReading(id, http).board().drawing();
    }

    @GET
    @Path("/{id}/cells/{x}/{y}")
    @Transactional
    @Operation(summary = "One cell")
    public CellView cell(@RestPath String id, @RestPath String x, @RestPath String y, @Context HttpServerRequest http) {
        Board board = forReading(id, http).board();
        return new CellView(board.cell(new Cell(coordinate("x", x), coordinate("y", y))));
    }

    @POST
    @Path("/{id}/ships")
    @ResponseStatus(201)
    @Operation(summary = "Add a ship (afegeix_vaixell)")
    @APIResponseSchema(value = BoardView.class, responseCode = "201")
    public byte[] addShip(@RestPath String id, Ship ship, @Context HttpServerRequest http) {
        return change(id, http, ship, row -> row.add(ship));
    }

    @POST
    @Path("/{id}/shots")
    @Operation(summary = "Shoot (dispara)")
    @APIResponseSchema(ShotView.class)
    public byte[] shoot(@RestPath String id, Cell cell, @Context HttpServerRequest http) {
        return change(id, http, cell, row -> {
            ShotView shot = row.shoot(cell);
            shots.increment();
            return shot;
        });
    }

    @GET
    @Path("/{id}/shots")
    @Transactional
    @Operation(summary = "The shots in order; a Link header leads on where there are more")
    public RestResponse<List<Shot>> shots(
            @RestPath String id, @RestQuery @Nullable String after, @Context HttpServerRequest http) {
        BoardRow row = forReading(id, http);
        int skipped = Parameters.whole("after", after, 0, Integer.MAX_VALUE).orElse(0);
        var answer = RestResponse.ResponseBuilder.ok(ShotRow.page(row.id, skipped, shotsPerPage));
        if (row.shots - skipped > shotsPerPage) {
            answer.link("/api/v1/boards/%s/shots?after=%d".formatted(row.id, skipped + shotsPerPage), "next");
        }
        return answer.build();
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete the board and its shots")
    public void delete(@RestPath String id, @Context HttpServerRequest http) {
        change(id, http, "", row -> {
            row.delete();
            return "";
        });
    }

    private byte[] change(String id, HttpServerRequest http, Object request, Function<BoardRow, ?> change) {
        Caller caller = new Caller(http);
        Token token = caller.token();
        return writes.once(
                caller, token, request, () -> change.apply(BoardRow.open(id, token, LockModeType.PESSIMISTIC_WRITE)));
    }

    /** Needs no lock: the row is read before the ships, and a ship added in between is unhurt in both. */
    private static BoardRow forReading(String id, HttpServerRequest http) {
        return BoardRow.open(id, new Caller(http).token(), LockModeType.NONE);
    }

    private static int coordinate(String name, String value) {
        if (!value.matches("-?\\d{1,9}")) {
            throw Parameters.invalid(name, value, "a whole number on the board");
        }
        return Integer.parseInt(value);
    }
}
