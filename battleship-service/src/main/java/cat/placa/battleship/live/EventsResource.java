package cat.placa.battleship.live;

import cat.placa.battleship.game.Game;
import cat.placa.battleship.http.Parameters;
import cat.placa.battleship.play.GameView;
import cat.placa.battleship.play.Games;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.OptionalInt;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/games")
@Tag(name = "Games")
public class EventsResource {
    private final Games games;
    private final Followers followers;
    private final ObjectMapper json;

    EventsResource(Games games, Followers followers, ObjectMapper json) {
        this.games = games;
        this.followers = followers;
        this.json = json;
    }

    @GET
    @Path("/{id}/events")
    @Blocking
    @Operation(summary = "A snapshot and then each event, or every event after Last-Event-ID")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    @APIResponse(responseCode = "204", description = "Last-Event-ID is the final event")
    public Uni<Void> follow(
            @RestPath String id,
            @RestHeader("Last-Event-ID") @Nullable String lastEventId,
            @Context HttpServerRequest http) {
        Games.Seated player = games.look(id, http);
        GameView game = player.view();
        OptionalInt seen = Parameters.whole("Last-Event-ID", lastEventId, 0, game.lastEventId());
        // A finished game's snapshot is still followed by its final event.
        int beforeEnd = game.status() == Game.Status.FINISHED ? game.lastEventId() - 1 : game.lastEventId();
        if (seen.orElse(0) > beforeEnd) {
            return Uni.createFrom().voidItem();
        }
        followers.requireRoom();
        Follower follower = new Follower(game.id(), player.seat(), seen.orElse(beforeEnd), open(http.response()), json);
        if (seen.isEmpty()) {
            follower.sendSnapshot(game);
        } else {
            // Sends the headers, where there is nothing to catch up on.
            follower.heartbeat();
        }
        followers.add(follower);
        return Uni.createFrom()
                .completionStage(follower.ended().copy())
                .onCancellation()
                .invoke(follower::end);
    }

    private static HttpServerResponse open(HttpServerResponse response) {
        return response.setChunked(true)
                .putHeader("Content-Type", MediaType.SERVER_SENT_EVENTS)
                .putHeader("Cache-Control", "no-store")
                .putHeader("X-Accel-Buffering", "no");
    }
}
