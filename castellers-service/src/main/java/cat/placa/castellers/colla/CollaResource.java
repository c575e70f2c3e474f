package cat.placa.castellers.colla;

import cat.placa.access.token.Token;
import cat.placa.http.Responses;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class CollaResource {
    public record NewColla(
            @Schema(examples = "Castellers de la Plaça") String name) {}

    private final Colles colles;

    CollaResource(Colles colles) {
        this.colles = colles;
    }

    @POST
    @Operation(summary = "Create a colla, and get its tokens")
    @APIResponseSchema(value = Colles.CreatedColla.class, responseCode = "201")
    public RestResponse<Colles.CreatedColla> createColla(NewColla request) {
        Colles.CreatedColla colla = colles.create(request.name());
        return Responses.located(RestResponse.Status.CREATED, colla, "/api/v1/colles/" + colla.id());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "The colla")
    public Colles.CollaView readColla(@RestPath UUID id, @Context Token token) {
        return colles.read(id, token);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete the colla with all it has")
    @Parameter(ref = "IdempotencyKey")
    public void deleteColla(@RestPath UUID id, @Context Token token) {
        colles.delete(id, token);
    }

    @POST
    @Path("/{id}/token")
    @Operation(summary = "Replace the token; send an Idempotency-Key, or a lost answer locks you out")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens replaceToken(
            @RestPath UUID id,
            @Context Token token,
            @QueryParam("ends")
                    @Parameter(
                            description =
                                    "read-token replaces that too; all also revokes the tokens of members and displays")
                    Colles.@Nullable AlsoEnded ends) {
        return colles.replaceToken(id, token, ends);
    }

    @POST
    @Path("/{id}/read-token")
    @Operation(summary = "Replace the readToken")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens replaceReadToken(@RestPath UUID id, @Context Token token) {
        return colles.replaceReadToken(id, token);
    }

    @POST
    @Path("/{id}/reissue")
    @Operation(summary = "With the operator's admin token, replace both tokens and revoke all others")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens reissueTokens(@RestPath UUID id, @Context Token adminToken) {
        return colles.reissue(id, adminToken);
    }
}
