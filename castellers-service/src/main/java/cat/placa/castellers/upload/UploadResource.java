package cat.placa.castellers.upload;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.IfMatch;
import cat.placa.castellers.colla.OpenTo;
import cat.placa.castellers.roster.NeedsRosterPermit;
import cat.placa.castellers.roster.Rosters;
import cat.placa.http.Responses;
import cat.placa.http.flow.ReceivesFile;
import cat.placa.http.flow.Spooled;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Locale;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}/uploads")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Uploads")
public class UploadResource {
    private final Uploads uploads;

    UploadResource(Uploads uploads) {
        this.uploads = uploads;
    }

    @POST
    @OpenTo(TEAM)
    @ReceivesFile
    @Blocking
    @Operation(summary = "Upload a roster file (lacolla), as the raw body or the form field 'file'")
    @RequestBody(ref = "RosterFile")
    @APIResponseSchema(value = Uploads.Receipt.class, responseCode = "202")
    @Parameter(ref = "IdempotencyKey")
    public Uni<RestResponse<Uploads.Receipt>> uploadRoster(
            @RestPath UUID id,
            @HeaderParam("If-Match") @Parameter(ref = "IfMatch") @DefaultValue("*") IfMatch seen,
            @QueryParam("filename") @Nullable String filename,
            @BeanParam OverrideParameters overrides,
            @BeanParam ChoiceParameters choices) {
        return uploads.receive(id, seen, filename, overrides.overrides(), choices.choices())
                .map(receipt -> Responses.located(
                        RestResponse.Status.ACCEPTED,
                        receipt,
                        "/api/v1/colles/%s/uploads/%s".formatted(id, receipt.id())));
    }

    @GET
    @OpenTo({TEAM, READER})
    @NeedsRosterPermit
    @Operation(summary = "The uploads, newest first")
    public Iterable<UploadView> listUploads(
            @RestPath UUID id,
            @QueryParam("offset") @DefaultValue("0") @Min(0) @Max(Integer.MAX_VALUE - Rosters.PAGE) int offset,
            @Context Locale language) {
        return uploads.list(id, offset, language);
    }

    @GET
    @Path("/{upload}")
    @OpenTo({TEAM, READER})
    @Blocking
    @Spooled
    @Operation(summary = "One upload; 'wait' holds the answer up to that many seconds for a final status")
    public Uni<UploadView> readUpload(
            @RestPath UUID id,
            @RestPath UUID upload,
            @QueryParam("wait") @DefaultValue("0") int wait,
            @Context Locale language) {
        return uploads.await(id, upload, wait, language);
    }

    @DELETE
    @Path("/{upload}")
    @OpenTo(TEAM)
    @Operation(summary = "Cancel a queued upload: it ends as rejected, with the code cancelled")
    public UploadView cancelUpload(@RestPath UUID id, @RestPath UUID upload, @Context Locale language) {
        return uploads.cancel(id, upload, language);
    }
}
