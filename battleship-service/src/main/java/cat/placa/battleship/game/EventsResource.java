package cat.placa.battleship.game;

import cat.placa.access.live.EventStreams;
import cat.placa.access.token.Caller;
import cat.placa.battleship.game.rules.Seat;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/games")
@Tag(name = "Games")
public class EventsResource {
    private final Games games;
    private final EventStreams streams;
    private final Caller caller;

    EventsResource(Games games, EventStreams streams, Caller caller) {
        this.games = games;
        this.streams = streams;
        this.caller = caller;
    }

    @GET
    @Path("/{id}/events")
    @OpenToPlayers
    @Blocking
    @Operation(summary = "A snapshot and then each event, or every event after Last-Event-ID")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    @APIResponse(responseCode = "204", description = "Last-Event-ID is the final event")
    public RestMulti<byte[]> followGame(
            @RestPath UUID id, @HeaderParam("Last-Event-ID") @Nullable Integer lastEventId) {
        return GameFeed.after(lastEventId, games, id, caller.grant(Seat.class), caller.authorization())
                .map(feed -> streams.open(Set.of(id), feed))
                .orElseGet(() -> RestMulti.fromMultiData(Multi.createFrom().<byte[]>empty())
                        .status(204)
                        .build());
    }
}
