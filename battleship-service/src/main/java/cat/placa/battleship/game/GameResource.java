package cat.placa.battleship.game;

import cat.placa.access.token.Token;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.http.Responses;
import cat.placa.http.flow.Spooled;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/games")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Games")
public class GameResource {
    public record RandomFleet(List<Ship> ships) {}

    private final Games games;
    private final Lobby lobby;

    GameResource(Games games, Lobby lobby) {
        this.games = games;
        this.lobby = lobby;
    }

    @POST
    @Operation(summary = "Create a game, and get the first player's token")
    @APIResponseSchema(value = Lobby.CreatedGame.class, responseCode = "201")
    public RestResponse<Lobby.CreatedGame> createGame(Lobby.NewGame request) {
        Lobby.CreatedGame game = lobby.create(request);
        return Responses.located(RestResponse.Status.CREATED, game, "/api/v1/games/" + game.id());
    }

    @GET
    @Path("/{id}/invitation")
    @Operation(summary = "The rules that an invite is to. The invite is the bearer token, and is not used up")
    public Lobby.OfferedGame readInvitation(@RestPath UUID id, @Context Token invite) {
        return lobby.offer(id, invite);
    }

    @POST
    @Path("/{id}/join")
    @Operation(summary = "Take the second seat, and get its token")
    @Parameter(ref = "LongIdempotencyKey")
    public Lobby.Admission joinGame(@RestPath UUID id, Lobby.Invitation request) {
        return lobby.join(id, new Token(request.invite()), request);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "The game, as this player may see it")
    public GameView readGame(@RestPath UUID id, @Context Token token) {
        return games.read(id, token).view();
    }

    @GET
    @Path("/{id}/random-fleet")
    @Operation(summary = "A random legal fleet, to look at before placing it")
    public RandomFleet drawFleet(@RestPath UUID id, @Context Token token) {
        return new RandomFleet(
                StoredGame.randomFleet(games.read(id, token).game().rules()));
    }

    @PUT
    @Path("/{id}/fleet")
    @Operation(summary = "Place the fleet, or place it again before play starts")
    @Parameter(ref = "IdempotencyKey")
    public GameView placeFleet(@RestPath UUID id, @Context Token token, NewFleet fleet) {
        return games.place(id, token, fleet);
    }

    @POST
    @Path("/{id}/shots")
    @Operation(summary = "Shoot")
    @Parameter(ref = "IdempotencyKey")
    public GameShot shootInGame(@RestPath UUID id, @Context Token token, Cell cell) {
        return games.shoot(id, token, cell);
    }

    @POST
    @Path("/{id}/resign")
    @Operation(summary = "Give up")
    @Parameter(ref = "IdempotencyKey")
    public GameView resign(@RestPath UUID id, @Context Token token) {
        return games.resign(id, token);
    }

    @POST
    @Path("/{id}/cancel")
    @Operation(summary = "Call off a game that has not started, with no winner")
    @Parameter(ref = "IdempotencyKey")
    public GameView cancelGame(@RestPath UUID id, @Context Token token) {
        return games.cancel(id, token);
    }

    @GET
    @Path("/{id}/review")
    @Spooled
    @Operation(summary = "After the end: both fleets, and how good each shot was")
    public Review reviewGame(@RestPath UUID id, @Context Token token) {
        Games.Seated player = games.read(id, token);
        return Review.of(player.game(), player.seat());
    }

    @POST
    @Path("/{id}/rematch")
    @Operation(summary = "The next game between the same players, with the same tokens")
    @Parameter(ref = "IdempotencyKey")
    public Lobby.Rematch rematch(@RestPath UUID id, @Context Token token) {
        return lobby.rematch(id, token);
    }
}
