package cat.placa.castellers.colla;

import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.access.token.EndsToken;
import cat.placa.access.token.Public;
import cat.placa.http.Responses;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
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
    @Public
    @Operation(summary = "Create a colla, and get its tokens")
    @APIResponseSchema(value = Colles.CreatedColla.class, responseCode = "201")
    public RestResponse<Colles.CreatedColla> createColla(NewColla request) {
        Colles.CreatedColla colla = colles.create(request.name());
        return Responses.located(RestResponse.Status.CREATED, colla, "/api/v1/colles/" + colla.id());
    }

    @DELETE
    @Path("/{id}")
    @OpenTo(TEAM)
    @EndsToken
    @Operation(summary = "Delete the colla with all it has")
    @Parameter(ref = "IdempotencyKey")
    public void deleteColla(@RestPath UUID id) {
        colles.delete(id);
    }

    @POST
    @Path("/{id}/token")
    @OpenTo(TEAM)
    @EndsToken
    @Operation(summary = "Replace the token; send an Idempotency-Key, or a lost answer locks you out")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens replaceToken(
            @RestPath UUID id,
            @QueryParam("ends")
                    @Parameter(
                            description =
                                    "read-token replaces that too; all also revokes the tokens of members and displays")
                    Colles.@Nullable AlsoEnded ends) {
        return colles.replaceToken(id, ends);
    }

    @POST
    @Path("/{id}/read-token")
    @OpenTo(TEAM)
    @Operation(summary = "Replace the readToken")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens replaceReadToken(@RestPath UUID id) {
        return colles.replaceReadToken(id);
    }

    @POST
    @Path("/{id}/reissue")
    @OpenToOperator
    @Operation(summary = "With the operator's admin token, replace both tokens and revoke all others")
    @Parameter(ref = "LongIdempotencyKey")
    public Colles.NewTokens reissueTokens(@RestPath UUID id) {
        return colles.reissue(id);
    }
}
