package cat.placa.battleship.contest;

import static cat.placa.battleship.contest.Participant.Role.ENTRY;
import static cat.placa.battleship.contest.Participant.Role.ORGANISER;
import static cat.placa.battleship.contest.Participant.Role.WATCHER;
import static java.util.Objects.requireNonNull;

import cat.placa.access.token.Caller;
import cat.placa.access.token.Public;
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
    private final BotLoop bots;
    private final Caller caller;

    ContestResource(Contests contests, Entries entries, BotLoop bots, Caller caller) {
        this.contests = contests;
        this.entries = entries;
        this.bots = bots;
        this.caller = caller;
    }

    @POST
    @Public
    @Operation(summary = "Create a contest, and get its tokens and its code")
    @APIResponseSchema(value = Contests.CreatedContest.class, responseCode = "201")
    public RestResponse<Contests.CreatedContest> createContest(Contests.NewContest request) {
        Contests.CreatedContest contest = contests.create(request);
        return Responses.located(RestResponse.Status.CREATED, contest, "/api/v1/contests/" + contest.id());
    }

    @GET
    @Path("/{id}")
    @OpenTo({ORGANISER, WATCHER, ENTRY})
    @Operation(summary = "The contest's rules and status")
    public ContestView readContest(@RestPath UUID id) {
        return contests.read(id);
    }

    @POST
    @Path("/{id}/entries")
    @Public
    @ResponseStatus(201)
    @Operation(summary = "Join with the code, and get the entry's token")
    @APIResponseSchema(value = Entries.CreatedEntry.class, responseCode = "201")
    @Parameter(ref = "LongIdempotencyKey")
    public Entries.CreatedEntry joinContest(@RestPath UUID id, Entries.NewEntry request) {
        return entries.join(id, new Token(JoinCode.asTyped(request.code())), request);
    }

    @DELETE
    @Path("/{id}/entries/{entry}")
    @OpenTo(ORGANISER)
    @Operation(summary = "Remove an entry and its shots")
    @Parameter(ref = "IdempotencyKey")
    public void removeEntry(@RestPath UUID id, @RestPath UUID entry) {
        entries.remove(id, entry);
    }

    @POST
    @Path("/{id}/start")
    @OpenTo(ORGANISER)
    @Operation(summary = "Close the entries, and deal the contest's fleets")
    @Parameter(ref = "IdempotencyKey")
    public ContestView startContest(@RestPath UUID id) {
        return contests.start(id);
    }

    @POST
    @Path("/{id}/finish")
    @OpenTo(ORGANISER)
    @Operation(summary = "Finish before the deadline")
    @Parameter(ref = "IdempotencyKey")
    public ContestView finishContest(@RestPath UUID id) {
        return contests.finish(id);
    }

    @POST
    @Path("/{id}/practice")
    @OpenTo(ENTRY)
    @Operation(summary = "While the contest is open: deal the entry new fleets to practise on")
    @Parameter(ref = "IdempotencyKey")
    public Attempts.Turn dealPractice(@RestPath UUID id) {
        return bots.practise(id, ownEntry());
    }

    @GET
    @Path("/{id}/turn")
    @OpenTo(ENTRY)
    @Blocking
    @Spooled
    @Operation(
            summary =
                    "The entry's unfinished boards; 'wait' holds the answer up to that many seconds for a board or the end")
    public Uni<Attempts.Turn> readTurn(@RestPath UUID id, @QueryParam("wait") @DefaultValue("0") int wait) {
        return bots.await(id, ownEntry(), wait, caller.authorization());
    }

    @POST
    @Path("/{id}/shots")
    @OpenTo(ENTRY)
    @Operation(summary = "Shoot at any of the entry's boards, once at each")
    @Parameter(ref = "IdempotencyKey")
    public Attempts.VolleyResults shootInContest(@RestPath UUID id, Attempts.Volley volley) {
        return bots.shoot(id, ownEntry(), volley);
    }

    private UUID ownEntry() {
        return requireNonNull(caller.grant(Participant.class).entry());
    }
}
