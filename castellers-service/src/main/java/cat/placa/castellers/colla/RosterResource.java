package cat.placa.castellers.colla;

import cat.placa.castellers.export.Export;
import cat.placa.castellers.http.Parameters;
import cat.placa.castellers.http.Problems;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.Spelling;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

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
    @Operation(summary = "The position dictionary")
    public Map<String, List<String>> dictionary(
            @RestPath String id, @RestQuery @Nullable String version, @Context HttpServerRequest http) {
        return roster(id, version, http).dictionary();
    }

    @GET
    @Path("/positions/{position}")
    @Operation(summary = "Who can take one position")
    public List<String> position(
            @RestPath String id,
            @RestPath String position,
            @RestQuery @Nullable String version,
            @Context HttpServerRequest http) {
        List<String> names = dictionary(id, version, http).get(Spelling.position(position, limits));
        if (names == null) {
            throw Problems.of(
                    404,
                    "position-not-found",
                    "Nobody can take '%s'. The keys of …/positions are those that someone can.".formatted(position));
        }
        return names;
    }

    @GET
    @Path("/people")
    @Operation(summary = "Everyone, in Catalan order")
    public List<Person> people(
            @RestPath String id, @RestQuery @Nullable String version, @Context HttpServerRequest http) {
        return roster(id, version, http).inOrder();
    }

    @POST
    @Path("/people")
    @Operation(summary = "Add a person to positions (actualitza_dic_posicions)")
    @APIResponseSchema(Change.class)
    public byte[] addPerson(@RestPath String id, NewPerson request, @Context HttpServerRequest http) {
        return colles.change(id, http, request, colla -> rosters.add(colla, request.person(limits)));
    }

    @PUT
    @Path("/people/{name}")
    @Operation(summary = "Replace a person's name, positions and height")
    @APIResponseSchema(Change.class)
    public byte[] editPerson(
            @RestPath String id, @RestPath String name, NewPerson request, @Context HttpServerRequest http) {
        return colles.change(id, http, request, colla -> rosters.edit(colla, name, request.person(limits)));
    }

    @DELETE
    @Path("/people/{name}")
    @Operation(summary = "Remove a person; earlier versions keep them")
    @APIResponseSchema(Change.class)
    public byte[] removePerson(@RestPath String id, @RestPath String name, @Context HttpServerRequest http) {
        return colles.change(id, http, "", colla -> rosters.remove(colla, name));
    }

    @GET
    @Path("/export")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "The roster as a file that uploads back: format is csv (default), text or xlsx")
    public Response export(
            @RestPath String id,
            @RestQuery @Nullable String format,
            @RestQuery @Nullable String version,
            @Context HttpServerRequest http) {
        Roster roster = roster(id, version, http);
        Export export = format == null ? Export.CSV : Parameters.choice("format", format, Export.class);
        StreamingOutput file = output -> export.write(roster, output);
        return Response.ok(file, export.mediaType())
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=colla." + export.extension())
                .build();
    }

    private Roster roster(String id, @Nullable String version, HttpServerRequest http) {
        return QuarkusTransaction.requiringNew().call(() -> rosters.read(colles.forReading(id, http), version));
    }
}
