package cat.placa.castellers.colla;

import cat.placa.castellers.Settings;
import cat.placa.castellers.access.Caller;
import cat.placa.castellers.access.RateLimits;
import cat.placa.castellers.access.Token;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class CollaResource {
    public record NewColla(
            @Schema(examples = "Castellers de la Plaça") String name) {}

    public record CreatedColla(
            UUID id,
            String name,
            String token,

            @Schema(description = "Reads and plans, but changes nothing")
            String readToken) {}

    @Schema(name = "Colla")
    public record CollaView(
            UUID id,
            String name,
            int version,
            int people,

            @Schema(description = "Whether the token that was sent can make changes")
            boolean canChange) {}

    private final Colles colles;
    private final Admin admin;
    private final Limits limits;
    private final RateLimits rateLimits;
    private final int collesPerMinute;

    CollaResource(Colles colles, Admin admin, Limits limits, RateLimits rateLimits, Settings settings) {
        this.rateLimits = rateLimits;
        this.collesPerMinute = settings.collesPerMinute();
        this.colles = colles;
        this.admin = admin;
        this.limits = limits;
    }

    @POST
    @Operation(summary = "Create a colla, and get its tokens")
    @APIResponseSchema(value = CreatedColla.class, responseCode = "201")
    public Response create(NewColla request, @Context HttpServerRequest http) {
        admin.guardCreation(http);
        String name = Spelling.name(request.name(), limits);
        rateLimits.count("colles", new Caller(http).address(), collesPerMinute);
        Token token = Token.random();
        Token readToken = Token.random();
        CollaRow colla = QuarkusTransaction.requiringNew().call(() -> CollaRow.create(name, token, readToken));
        return Response.status(Response.Status.CREATED)
                .header(HttpHeaders.LOCATION, "/api/v1/colles/" + colla.id)
                .entity(new CreatedColla(colla.id, colla.name, token.secret(), readToken.secret()))
                .build();
    }

    @GET
    @Path("/{id}")
    @Transactional
    @Operation(summary = "The colla")
    public CollaView read(@RestPath String id, @Context HttpServerRequest http) {
        CollaRow colla = colles.forReading(id, http);
        int people = VersionRow.of(colla, colla.version)
                .map(version -> version.people)
                .orElse(0);
        return new CollaView(
                colla.id,
                colla.name,
                colla.version,
                people,
                new Caller(http).token().matches(colla.tokenHash));
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete the colla with all it has")
    public void delete(@RestPath String id, @Context HttpServerRequest http) {
        colles.change(id, http, "", colla -> {
            colla.deleteWithAllItHas();
            return "";
        });
    }
}
