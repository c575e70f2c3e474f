package cat.placa.castellers.roster;

import jakarta.ws.rs.GET;
import org.jboss.resteasy.reactive.RestPath;
import cat.placa.castellers.colla.OpenTo;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.eclipse.microprofile.openapi.annotations.Operation;
import java.util.UUID;
import cat.placa.castellers.colla.Grant;
import jakarta.ws.rs.core.MediaType;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;

@Path("/api/v1/colles")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class CollaSummaryResource {
private final Rosters rosters;

CollaSummaryResource(Rosters rosters) { this.rosters = rosters; }

@GET
@Path("/{id}")
@OpenTo({TEAM, READER})
@Operation(summary = "The colla")
public Rosters.CollaView readColla(@RestPath UUID id, @Context Grant grant) { return rosters.summary(id, grant.kind() == TEAM); }
}