package cat.placa.battleship.contest;

import static cat.placa.battleship.contest.Participant.Role.ENTRY;
import static cat.placa.battleship.contest.Participant.Role.ORGANISER;
import static cat.placa.battleship.contest.Participant.Role.WATCHER;

import cat.placa.access.live.EventStreams;
import cat.placa.access.live.SharedReads;
import cat.placa.access.token.Caller;
import cat.placa.http.flow.Spooled;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/contests")
@Tag(name = "Contests")
public class ResultsResource {
    private final Results results;
    private final EventStreams streams;
    private final SharedReads reads;
    private final Caller caller;

    ResultsResource(Results results, EventStreams streams, SharedReads reads, Caller caller) {
        this.results = results;
        this.streams = streams;
        this.reads = reads;
        this.caller = caller;
    }

    @GET
    @Path("/{id}/standings")
    @OpenTo({ORGANISER, WATCHER, ENTRY})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "The standings; with Accept: text/csv, for a spreadsheet")
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Standings.class)),
                @Content(mediaType = "text/csv")
            })
    public Standings readStandings(@RestPath UUID id) {
        return results.standings(id, ownEntry());
    }

    @GET
    @Path("/{id}/standings")
    @OpenTo({ORGANISER, WATCHER, ENTRY})
    @Produces("text/csv;charset=UTF-8;qs=0.5")
    @Operation(hidden = true)
    public String exportStandings(@RestPath UUID id) {
        return StandingsCsv.of(results.standings(id, ownEntry()));
    }

    @GET
    @Path("/{id}/standings/events")
    @OpenTo({ORGANISER, WATCHER, ENTRY})
    @Blocking
    @Operation(summary = "The standings now, and again whenever they change")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    public RestMulti<byte[]> followStandings(@RestPath UUID id) {
        return streams.open(Set.of(id), new StandingsFeed(results, reads, id, ownEntry(), caller.authorization()));
    }

    @GET
    @Path("/{id}/entries/{entry}/boards")
    @OpenTo({ORGANISER, WATCHER, ENTRY})
    @Spooled
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "After the end: each of an entry's boards, with its ships and shots")
    public Results.Replay replayEntry(@RestPath UUID id, @RestPath UUID entry) {
        return results.replay(id, entry);
    }

    private @Nullable UUID ownEntry() {
        return caller.grant(Participant.class).entry();
    }
}
