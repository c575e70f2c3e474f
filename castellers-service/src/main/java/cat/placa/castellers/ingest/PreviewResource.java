package cat.placa.castellers.ingest;

import cat.placa.castellers.colla.Colles;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.Overrides;
import cat.placa.castellers.reading.Reading;
import cat.placa.castellers.roster.Difference;
import cat.placa.castellers.roster.Roster;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}/preview")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Uploads")
public class PreviewResource {
    public record Preview(
            @Schema(description = "False where an upload would be rejected")
            boolean valid,

            Layout layout,
            int people,
            Map<String, List<String>> positions,
            List<ProblemView> problems,
            @Nullable Difference changes) {}

    private final Colles colles;
    private final Rosters rosters;
    private final FileIntake intake;
    private final Ingestion ingestion;

    PreviewResource(Colles colles, Rosters rosters, FileIntake intake, Ingestion ingestion) {
        this.colles = colles;
        this.rosters = rosters;
        this.intake = intake;
        this.ingestion = ingestion;
    }

    @POST
    @Operation(summary = "Read a file exactly as an upload would, and store nothing")
    @RequestBody(content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    public Preview preview(
            @RestPath String id,
            @BeanParam OverrideParameters parameters,
            @Context HttpServerRequest http,
            InputStream body)
            throws IOException {
        colles.requireReader(id, http);
        Overrides overrides = parameters.overrides();
        return intake.reading(http, body, file -> {
            Reading reading = ingestion.read(file.content(), overrides);
            Roster roster = reading.roster();
            Difference changes = reading.isRejected()
                    ? null
                    : Difference.between(
                            QuarkusTransaction.requiringNew()
                                    .call(() -> rosters.read(colles.forReading(id, http), null)),
                            roster);
            return new Preview(
                    !reading.isRejected(),
                    reading.layout(),
                    roster.people().size(),
                    roster.dictionary(),
                    ProblemView.allOf(reading.problems(), http),
                    changes);
        });
    }
}
