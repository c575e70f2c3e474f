package cat.placa.battleship.contest;

import cat.placa.access.token.Public;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/contest-lookup")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
public class LookupResource {
    private final Entries entries;

    LookupResource(Entries entries) {
        this.entries = entries;
    }

    @POST
    @Public
    @Operation(summary = "The id of the contest with this code, so that nobody has to type an id")
    public Entries.FoundContest lookUpContest(Entries.ContestCode code) {
        return entries.lookUp(code);
    }
}
