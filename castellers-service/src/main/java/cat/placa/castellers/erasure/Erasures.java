package cat.placa.castellers.erasure;

import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.RosterChanges;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import cat.placa.castellers.upload.Ingestion;
import cat.placa.castellers.upload.UploadRow;
import cat.placa.http.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@ApplicationScoped
public class Erasures {
    /** In the body, so that the name reaches no proxy's log. */
    public record Erasure(@Schema(examples = "Ona") String name) {}

    private final CollaAccess access;
    private final RosterChanges changes;
    private final Ingestion ingestion;
    private final Limits limits;

    Erasures(CollaAccess access, RosterChanges changes, Ingestion ingestion, Limits limits) {
        this.access = access;
        this.changes = changes;
        this.ingestion = ingestion;
        this.limits = limits;
    }

    @Idempotent
    Change erase(UUID id, Token token, Erasure request) {
        CollaRow colla = access.forChanging(id, token);
        String name = Spelling.name(request.name(), limits);
        boolean found = changes.hasEverHad(colla, name);
        for (UUID upload : UploadRow.idsOf(id)) {
            UploadRow row = UploadRow.findById(upload);
            found = found || row.mentions(name) || isQueuedIn(upload, name);
            row.forgetWords();
            ingestion.supersedeIfQueued(row);
            // A colla can have thousands of uploads, so none is kept in memory.
            UploadRow.flush();
            UploadRow.getEntityManager().detach(row);
        }
        if (!found) {
            throw Refusal.notFound("person-not-found", "No version or upload has this name. Case and accents count.");
        }
        return changes.erase(colla, name);
    }

    private boolean isQueuedIn(UUID upload, String name) {
        return ingestion.readQueued(upload).stream()
                .flatMap(reading -> reading.roster().people().stream())
                .anyMatch(person -> person.name().equals(name));
    }
}
