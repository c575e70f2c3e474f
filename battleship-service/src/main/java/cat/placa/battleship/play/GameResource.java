package cat.placa.battleship.play;

import cat.placa.battleship.board.Cell;
import cat.placa.battleship.board.Ship;
import cat.placa.battleship.board.ShotResult;
import cat.placa.battleship.game.Game;
import cat.placa.battleship.game.Report;
import cat.placa.battleship.game.Seat;
import cat.placa.battleship.http.Problems;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/games")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Games")
public class GameResource {
    public record NewFleet(
            @Nullable List<Ship> ships, @Nullable Boolean random) {}

    public record GameShot(
            ShotResult result,

            @Schema(description = "The ship that it sank") @Nullable
            Ship ship,

            @Schema(description = "That ship's cells") List<Cell> cells,

            @Schema(description = "The computer's shots in reply")
            List<Report> replies,

            GameView game) {}

    private final Games games;
    private final Counter shots;

    GameResource(Games games, MeterRegistry metrics) {
        this.games = games;
        this.shots = metrics.counter("battleship.shots", "at", "game");
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "The game, as this player may see it")
    public GameView read(@RestPath String id, @Context HttpServerRequest http) {
        return games.look(id, http).view();
    }

    @PUT
    @Path("/{id}/fleet")
    @Operation(summary = "Place the fleet, or place it again before play starts")
    @APIResponseSchema(GameView.class)
    public byte[] place(@RestPath String id, NewFleet request, @Context HttpServerRequest http) {
        if ((request.ships() != null) == Boolean.TRUE.equals(request.random())) {
            throw Problems.of(400, "invalid-field", "Give either 'ships' or \"random\": true.");
        }
        return games.change(id, http, request, (stored, seat) -> {
            stored.act(game ->
                    game.place(seat, request.ships() == null ? StoredGame.randomFleet(game.rules()) : request.ships()));
            return GameView.of(stored, seat);
        });
    }

    @POST
    @Path("/{id}/shots")
    @Operation(summary = "Shoot")
    @APIResponseSchema(GameShot.class)
    public byte[] shoot(@RestPath String id, Cell cell, @Context HttpServerRequest http) {
        return games.change(id, http, cell, (stored, seat) -> {
            List<Report> replies = stored.act(game -> game.shoot(seat, cell));
            GameView view = GameView.of(stored, seat);
            Report shot = view.opponentBoard().shots().get(view.yourShots() - 1);
            shots.increment();
            return new GameShot(
                    shot.result(),
                    shot.ship(),
                    shot.ship() == null ? List.of() : shot.ship().cells(),
                    replies,
                    view);
        });
    }

    @POST
    @Path("/{id}/resign")
    @Operation(summary = "Give up")
    @APIResponseSchema(GameView.class)
    public byte[] resign(@RestPath String id, @Context HttpServerRequest http) {
        return games.change(id, http, "", (stored, seat) -> {
            stored.act(game -> game.resign(seat));
            return GameView.of(stored, seat);
        });
    }

    @GET
    @Path("/{id}/review")
    @Operation(summary = "After the end: both fleets, and how good each shot was")
    public Review review(@RestPath String id, @Context HttpServerRequest http) {
        // The analysis comes after the transaction, and holds no connection.
        Map.Entry<Game, Seat> played = games.read(id, http, (stored, seat) -> Map.entry(stored.game(), seat));
        return Review.of(played.getKey(), played.getValue());
    }
}
