package cat.placa.battleship.contest;

import cat.placa.access.token.Token;
import cat.placa.http.Responses;
import cat.placa.http.flow.Spooled;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
public class ContestResource {
    private final Contests contests;
    private final Entries entries;
    private final BotLoop turns;

    ContestResource(Contests contests, Entries entries, BotLoop turns) {
        this.contests = contests;
        this.entries = entries;
        this.turns = turns;
    }

    @POST
    @Operation(summary = "Create a contest, and get its tokens and its code")
    @APIResponseSchema(value = Contests.CreatedContest.class, responseCode = "201")
    public RestResponse<Contests.CreatedContest> createContest(Contests.NewContest request) {
        Contests.CreatedContest contest = contests.create(request);
        return Responses.located(RestResponse.Status.CREATED, contest, "/api/v1/contests/" + contest.id());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "The contest's rules and status")
    public ContestView readContest(@RestPath UUID id, @Context Token token) {
        return contests.read(id, token);
    }

    @POST
    @Path("/{id}/entries")
    @ResponseStatus(201)
    @Operation(summary = "Join with the code, and get the entry's token")
    @APIResponseSchema(value = Entries.CreatedEntry.class, responseCode = "201")
    @Parameter(ref = "LongIdempotencyKey")
    public Entries.CreatedEntry joinContest(@RestPath UUID id, Entries.NewEntry request) {
        return entries.join(id, new Token(JoinCode.asTyped(request.code())), request);
    }

    @DELETE
    @Path("/{id}/entries/{entry}")
    @Operation(summary = "Remove an entry and its shots")
    @Parameter(ref = "IdempotencyKey")
    public void removeEntry(@RestPath UUID id, @Context Token token, @RestPath UUID entry) {
        entries.remove(id, token, entry);
    }

    @POST
    @Path("/{id}/start")
    @Operation(summary = "Close the entries, and deal the contest's fleets")
    @Parameter(ref = "IdempotencyKey")
    public ContestView startContest(@RestPath UUID id, @Context Token token) {
        return contests.start(id, token);
    }

    @POST
    @Path("/{id}/finish")
    @Operation(summary = "Finish before the deadline")
    @Parameter(ref = "IdempotencyKey")
    public ContestView finishContest(@RestPath UUID id, @Context Token token) {
        return contests.finish(id, token);
    }

    @POST
    @Path("/{id}/practice")
    @Operation(summary = "While the contest is open: deal the entry new fleets to practise on")
    @Parameter(ref = "IdempotencyKey")
    public Attempts.Turn dealPractice(@RestPath UUID id, @Context Token token) {
        return turns.practise(id, token);
    }

    @GET
    @Path("/{id}/turn")
    @Blocking
    @Spooled
    @Operation(
            summary =
                    "The entry's unfinished boards; 'wait' holds the answer up to that many seconds for a board or the end")
    public Uni<Attempts.Turn> readTurn(
            @RestPath UUID id, @Context Token token, @QueryParam("wait") @DefaultValue("0") int wait) {
        return turns.await(id, token, wait);
    }

    @POST
    @Path("/{id}/shots")
    @Operation(summary = "Shoot at any of the entry's boards, once at each")
    @Parameter(ref = "IdempotencyKey")
    public Attempts.VolleyResults shootInContest(@RestPath UUID id, @Context Token token, Attempts.Volley volley) {
        return turns.shoot(id, token, volley);
    }
}
