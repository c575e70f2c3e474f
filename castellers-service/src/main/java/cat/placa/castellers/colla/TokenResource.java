package cat.placa.castellers.colla;

import cat.placa.castellers.access.Caller;
import cat.placa.castellers.access.Token;
import cat.placa.castellers.access.Writes;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.vertx.core.http.HttpServerRequest;
import jakarta.persistence.LockModeType;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class TokenResource {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record NewTokens(
            @Nullable String token, @Nullable String readToken) {}

    private final Colles colles;
    private final Admin admin;
    private final Writes writes;

    TokenResource(Colles colles, Admin admin, Writes writes) {
        this.colles = colles;
        this.admin = admin;
        this.writes = writes;
    }

    @POST
    @Path("/token")
    @Operation(summary = "Replace the token; send an Idempotency-Key, or a lost answer locks you out")
    @APIResponseSchema(NewTokens.class)
    public byte[] replaceToken(@RestPath String id, @Context HttpServerRequest http) {
        return colles.change(id, http, "", colla -> new NewTokens(newToken(colla), null));
    }

    @POST
    @Path("/read-token")
    @Operation(summary = "Replace the readToken")
    @APIResponseSchema(NewTokens.class)
    public byte[] replaceReadToken(@RestPath String id, @Context HttpServerRequest http) {
        return colles.change(id, http, "", colla -> new NewTokens(null, newReadToken(colla)));
    }

    @POST
    @Path("/reissue")
    @Operation(summary = "With the operator's admin token, replace both tokens")
    @APIResponseSchema(NewTokens.class)
    public byte[] reissue(@RestPath String id, @Context HttpServerRequest http) {
        admin.require(http);
        return writes.once(new Caller(http), Colles.uuid(id), "", () -> {
            CollaRow colla = Colles.find(id, LockModeType.PESSIMISTIC_WRITE);
            return new NewTokens(newToken(colla), newReadToken(colla));
        });
    }

    private static String newToken(CollaRow colla) {
        Token token = Token.random();
        colla.tokenHash = token.hash();
        return token.secret();
    }

    private static String newReadToken(CollaRow colla) {
        Token token = Token.random();
        colla.readTokenHash = token.hash();
        return token.secret();
    }
}
