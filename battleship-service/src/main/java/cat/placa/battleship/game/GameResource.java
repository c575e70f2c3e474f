package cat.placa.battleship.game;

import cat.placa.access.token.Caller;
import cat.placa.access.token.Public;
import cat.placa.access.token.Token;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.http.Responses;
import cat.placa.http.flow.Spooled;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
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
    private final Caller caller;

    GameResource(Games games, Lobby lobby, Caller caller) {
        this.games = games;
        this.lobby = lobby;
        this.caller = caller;
    }

    @POST
    @Public
    @Operation(summary = "Create a game, and get the first player's token")
    @APIResponseSchema(value = Lobby.CreatedGame.class, responseCode = "201")
    public RestResponse<Lobby.CreatedGame> createGame(Lobby.NewGame request) {
        Lobby.CreatedGame game = lobby.create(request);
        return Responses.located(RestResponse.Status.CREATED, game, "/api/v1/games/" + game.id());
    }

    @GET
    @Path("/{id}/invitation")
    @OpenToInvitee
    @Operation(summary = "The rules that an invite is to. The invite is the bearer token, and is not used up")
    public Lobby.OfferedGame readInvitation(@RestPath UUID id) {
        return lobby.offer(id);
    }

    @POST
    @Path("/{id}/join")
    @Public
    @Operation(summary = "Take the second seat, and get its token")
    @Parameter(ref = "LongIdempotencyKey")
    public Lobby.GuestToken joinGame(@RestPath UUID id, Lobby.Invitation request) {
        return lobby.join(id, new Token(request.invite()), request);
    }

    @GET
    @Path("/{id}")
    @OpenToPlayers
    @Operation(summary = "The game, as this player may see it")
    public GameView readGame(@RestPath UUID id) {
        return games.view(id, seat());
    }

    @GET
    @Path("/{id}/random-fleet")
    @OpenToPlayers
    @Operation(summary = "A random legal fleet, to look at before placing it")
    public RandomFleet drawFleet(@RestPath UUID id) {
        return new RandomFleet(StoredGame.randomFleet(games.replay(id).rules()));
    }

    @PUT
    @Path("/{id}/fleet")
    @OpenToPlayers
    @Operation(summary = "Place the fleet, or place it again before play starts")
    @Parameter(ref = "IdempotencyKey")
    public GameView placeFleet(@RestPath UUID id, NewFleet fleet) {
        return games.place(id, seat(), fleet);
    }

    @POST
    @Path("/{id}/shots")
    @OpenToPlayers
    @Operation(summary = "Shoot")
    @Parameter(ref = "IdempotencyKey")
    public GameShot shootInGame(@RestPath UUID id, Cell cell) {
        return games.shoot(id, seat(), cell);
    }

    @POST
    @Path("/{id}/resign")
    @OpenToPlayers
    @Operation(summary = "Give up")
    @Parameter(ref = "IdempotencyKey")
    public GameView resign(@RestPath UUID id) {
        return games.resign(id, seat());
    }

    @POST
    @Path("/{id}/cancel")
    @OpenToPlayers
    @Operation(summary = "Call off a game that has not started, with no winner")
    @Parameter(ref = "IdempotencyKey")
    public GameView cancelGame(@RestPath UUID id) {
        return games.cancel(id, seat());
    }

    @GET
    @Path("/{id}/review")
    @OpenToPlayers
    @Spooled
    @Operation(summary = "After the end: both fleets, and how good each shot was")
    public Review reviewGame(@RestPath UUID id) {
        return Review.of(games.replay(id), seat());
    }

    @POST
    @Path("/{id}/rematch")
    @OpenToPlayers
    @Operation(summary = "The next game between the same players, with the same tokens")
    @Parameter(ref = "IdempotencyKey")
    public Lobby.Rematch rematch(@RestPath UUID id) {
        return lobby.rematch(id);
    }

    private Seat seat() {
        return caller.grant(Seat.class);
    }
}
