package cat.placa.castellers.ingest;

import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.Colles;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.http.Problems;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}/erasures")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
public class ErasureResource {
    /** In the body, so that the name reaches no proxy's log. */
    public record Erasure(@Schema(examples = "Ona") String name) {}

    private final Colles colles;
    private final Rosters rosters;
    private final Ingestion ingestion;
    private final Limits limits;

    ErasureResource(Colles colles, Rosters rosters, Ingestion ingestion, Limits limits) {
        this.colles = colles;
        this.rosters = rosters;
        this.ingestion = ingestion;
        this.limits = limits;
    }

    @POST
    @Operation(summary = "Erase a person from every version and stored problem, and drop the queued uploads")
    @APIResponseSchema(Change.class)
    public byte[] erase(@RestPath String id, Erasure request, @Context HttpServerRequest http) {
        return colles.change(id, http, request, colla -> {
            String name = Spelling.name(request.name(), limits);
            boolean found = rosters.hasEverHad(colla, name);
            for (UUID upload : UploadRow.idsOf(colla.id())) {
                UploadRow row = UploadRow.findById(upload);
                found = found || row.mentions(name) || isQueuedIn(row, name);
                eraseFrom(row);
            }
            if (!found) {
                throw Problems.of(
                        404, "person-not-found", "No version or upload has this name. Case and accents count.");
            }
            return rosters.erase(colla, name);
        });
    }

    private boolean isQueuedIn(UploadRow upload, String name) {
        return QueuedFile.contentOf(upload.id).stream()
                .map(file -> ingestion.read(file, upload.overridesOrNone()))
                .flatMap(reading -> reading.roster().people().stream())
                .anyMatch(person -> person.name().equals(name));
    }

    /** Lets go of the upload afterwards, since a colla can have thousands. */
    private static void eraseFrom(UploadRow upload) {
        upload.forgetWords();
        if (upload.status == UploadRow.Status.QUEUED) {
            upload.finish(UploadRow.Status.SUPERSEDED);
        }
        UploadRow.flush();
        UploadRow.getEntityManager().detach(upload);
    }
}
