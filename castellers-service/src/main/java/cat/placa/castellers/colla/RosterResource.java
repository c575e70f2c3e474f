package cat.placa.castellers.colla;

import cat.placa.castellers.http.Problems;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import io.vertx.core.http.HttpServerRequest;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
public class RosterResource {
    private final Colles colles;
    private final Rosters rosters;
    private final Limits limits;

    RosterResource(Colles colles, Rosters rosters, Limits limits) {
        this.colles = colles;
        this.rosters = rosters;
        this.limits = limits;
    }

    @GET
    @Path("/positions")
    @Transactional
    @Operation(summary = "The position dictionary")
    public Map<String, List<String>> dictionary(@RestPath String id, HttpServerRequest http) {
        return rosters.current(colles.forReading(id, http)).dictionary();
    }

    @GET
    @Path("/positions/{position}")
    @Transactional
    @Operation(summary = "Who can take one position")
    public List<String> position(@RestPath String id, @RestPath String position, HttpServerRequest http) {
        List<String> names = dictionary(id, http).get(Spelling.position(position, limits));
        if (names == null) {
            throw Problems.of(
                    404,
                    "position-not-found",
                    "Nobody can take '%s'. The keys of …/positions are those that someone can.".formatted(position));
        }
        return names;
    }

    @POST
    @Path("/people")
    @Operation(summary = "Add a person to positions (actualitza_dic_posicions)")
    @APIResponseSchema(Change.class)
    public byte[] addPerson(@RestPath String id, NewPerson request, HttpServerRequest http) {
        return colles.change(id, http, request, colla -> rosters.add(colla, request.person(limits)));
    }
}
