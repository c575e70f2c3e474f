package cat.placa.castellers.erasure;

import cat.placa.access.Token;
import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.TakesTurns;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}/erasures")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
@TakesTurns
public class ErasureResource {
    private final Erasures erasures;

    ErasureResource(Erasures erasures) {
        this.erasures = erasures;
    }

    @POST
    @Operation(summary = "Erase a person from every version and stored problem, and drop the queued uploads")
    @Parameter(ref = "IdempotencyKey")
    public Change erasePerson(@RestPath UUID id, @Context Token token, Erasures.Erasure request) {
        return erasures.erase(id, token, request);
    }
}
