package cat.placa.castellers.roster;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.Grant;
import cat.placa.castellers.colla.OpenTo;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class CollaSummaryResource {
    private final Rosters rosters;

    CollaSummaryResource(Rosters rosters) {
        this.rosters = rosters;
    }

    @GET
    @Path("/{id}")
    @OpenTo({TEAM, READER})
    @Operation(summary = "The colla")
    public Rosters.CollaView readColla(@RestPath UUID id, @Context Grant grant) {
        return rosters.summary(id, grant.kind() == TEAM);
    }
}
