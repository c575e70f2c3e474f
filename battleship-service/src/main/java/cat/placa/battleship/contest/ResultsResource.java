package cat.placa.battleship.contest;

import cat.placa.access.token.Token;
import cat.placa.access.live.EventStreams;
import cat.placa.access.live.SharedReads;
import cat.placa.http.flow.Spooled;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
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

@Path("/api/v1/contests")
@Tag(name = "Contests")
public class ResultsResource {
    private final Results results;
    private final EventStreams streams;
    private final SharedReads reads;

    ResultsResource(Results results, EventStreams streams, SharedReads reads) {
        this.results = results;
        this.streams = streams;
        this.reads = reads;
    }

    @GET
    @Path("/{id}/standings")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "The standings; with Accept: text/csv, for a spreadsheet")
    @APIResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Standings.class)),
                @Content(mediaType = "text/csv")
            })
    public Standings readStandings(@RestPath UUID id, @Context Token token) {
        return results.standings(id, token);
    }

    @GET
    @Path("/{id}/standings")
    @Produces("text/csv;charset=UTF-8;qs=0.5")
    @Operation(hidden = true)
    public String exportStandings(@RestPath UUID id, @Context Token token) {
        return StandingsCsv.of(results.standings(id, token));
    }

    @GET
    @Path("/{id}/standings/events")
    @Blocking
    @Operation(summary = "The standings now, and again whenever they change")
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    public RestMulti<byte[]> followStandings(@RestPath UUID id, @Context Token token) {
        return streams.open(Set.of(id), new StandingsFeed(results, reads, id, token));
    }

    @GET
    @Path("/{id}/entries/{entry}/boards")
    @Spooled
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "After the end: each of an entry's boards, with its ships and shots")
    public Results.Replay replayEntry(@RestPath UUID id, @Context Token token, @RestPath UUID entry) {
        return results.replay(id, token, entry);
    }
}
