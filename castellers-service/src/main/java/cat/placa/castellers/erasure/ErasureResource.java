package cat.placa.castellers.erasure;

import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.OpenTo;
import cat.placa.castellers.roster.Change;
import cat.placa.castellers.roster.NeedsRosterPermit;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
@NeedsRosterPermit
public class ErasureResource {
    private final Erasures erasures;

    private final Lookups lookups;

    ErasureResource(Erasures erasures, Lookups lookups) {
        this.erasures = erasures;
        this.lookups = lookups;
    }

    @POST
    @Path("/lookup")
    @OpenTo(TEAM)
    @Operation(summary = "Everyone whom a name could mean: members, those who have left, and guests")
    public List<Lookups.FoundPerson> lookUpName(@RestPath UUID id, Lookups.Lookup request) {
        return lookups.find(id, request);
    }

    @POST
    @Path("/erasures")
    @OpenTo(TEAM)
    @Operation(summary = "Erase a person from every version and stored problem, and drop the queued uploads")
    @Parameter(ref = "IdempotencyKey")
    public Change erasePerson(@RestPath UUID id, Erasures.Erasure request) {
        return erasures.erase(id, request);
    }
}
