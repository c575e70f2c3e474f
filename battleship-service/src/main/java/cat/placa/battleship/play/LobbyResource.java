package cat.placa.battleship.play;

import static java.util.Objects.requireNonNullElse;

import cat.placa.battleship.Settings;
import cat.placa.battleship.access.Caller;
import cat.placa.battleship.access.RateLimits;
import cat.placa.battleship.access.Token;
import cat.placa.battleship.access.Writes;
import cat.placa.battleship.computer.Level;
import cat.placa.battleship.game.Rules;
import cat.placa.battleship.game.Seat;
import cat.placa.battleship.http.Problems;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.persistence.LockModeType;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The routes that seat a player. */
@Path("/api/v1/games")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Games")
public class LobbyResource {
    public record NewGame(
            GameView.Opponent opponent,
            @Schema(defaultValue = "normal") @Nullable Level level,
            @Nullable ChosenRules rules) {}

    public record CreatedGame(
            UUID id,
            String token,

            @Schema(description = "For a human opponent to join with, once") @Nullable
            String invite) {}

    public record Invitation(String invite) {}

    public record Admission(String token) {}

    public record Rematch(UUID id) {}

    private final Games games;
    private final Writes writes;
    private final RateLimits rateLimits;
    private final int gamesPerMinute;

    LobbyResource(Games games, Writes writes, RateLimits rateLimits, Settings settings) {
        this.games = games;
        this.writes = writes;
        this.rateLimits = rateLimits;
        this.gamesPerMinute = settings.gamesPerMinute();
    }

    @POST
    @Operation(summary = "Create a game, and get the first player's token")
    @APIResponseSchema(value = CreatedGame.class, responseCode = "201")
    public Response create(NewGame request, @Context HttpServerRequest http) {
        boolean isComputer = request.opponent() == GameView.Opponent.COMPUTER;
        if (!isComputer && request.level() != null) {
            throw Problems.of(400, "invalid-field", "'level' is only for a computer opponent. Leave it out.");
        }
        Rules rules = ChosenRules.resolve(request.rules());
        rateLimits.count("games", new Caller(http).address(), gamesPerMinute);
        Token token = Token.random();
        Token invite = isComputer ? null : Token.random();
        UUID id = QuarkusTransaction.requiringNew().call(() -> {
            GameRow row = StoredGame.create(
                            rules,
                            Seat.HOST,
                            token.hash(),
                            isComputer ? requireNonNullElse(request.level(), Level.NORMAL) : null)
                    .row();
            row.inviteHash = invite == null ? null : invite.hash();
            return row.id;
        });
        return Response.status(Response.Status.CREATED)
                .header(HttpHeaders.LOCATION, "/api/v1/games/" + id)
                .entity(new CreatedGame(id, token.secret(), invite == null ? null : invite.secret()))
                .build();
    }

    @POST
    @Path("/{id}/join")
    @Operation(summary = "Take the second seat, and get its token")
    @APIResponseSchema(Admission.class)
    public byte[] join(@RestPath String id, Invitation request, @Context HttpServerRequest http) {
        Token invite = new Token(request.invite());
        return writes.once(
                new Caller(http),
                invite,
                request,
                () -> new Admission(new StoredGame(GameRow.open(id, LockModeType.PESSIMISTIC_WRITE))
                        .join(invite)
                        .secret()));
    }

    @POST
    @Path("/{id}/rematch")
    @Operation(summary = "The next game between the same players, with the same tokens")
    @APIResponseSchema(Rematch.class)
    public byte[] rematch(@RestPath String id, @Context HttpServerRequest http) {
        rateLimits.count("games", new Caller(http).address(), gamesPerMinute);
        return games.change(id, http, "", (stored, seat) -> new Rematch(stored.rematch()));
    }
}
