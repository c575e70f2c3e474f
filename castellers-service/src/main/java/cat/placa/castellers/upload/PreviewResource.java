package cat.placa.castellers.upload;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.OpenTo;
import cat.placa.http.flow.ReceivesFile;
import cat.placa.http.flow.Spooled;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Locale;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}/preview")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Uploads")
public class PreviewResource {
    private final Previews previews;

    PreviewResource(Previews previews) {
        this.previews = previews;
    }

    @POST
    @OpenTo({TEAM, READER})
    @ReceivesFile
    @Spooled
    @Blocking
    @Operation(summary = "Show exactly what an upload of this file would do, and store nothing")
    @RequestBody(ref = "RosterFile")
    public Uni<Preview> previewRoster(
            @RestPath UUID id,
            @BeanParam OverrideParameters overrides,
            @BeanParam ChoiceParameters choices,
            @Context Locale language) {
        return previews.receive(id, overrides.overrides(), choices.choices(), language);
    }
}
