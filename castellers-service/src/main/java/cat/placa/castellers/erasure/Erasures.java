package cat.placa.castellers.erasure;

import cat.placa.access.Caller;
import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.RosterErasure;
import cat.placa.castellers.gathering.GatheringErasure;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import cat.placa.castellers.upload.FileReadings;
import cat.placa.castellers.upload.Outcomes;
import cat.placa.castellers.upload.QueuedFile;
import cat.placa.castellers.upload.UploadRow;
import cat.placa.http.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@ApplicationScoped
public class Erasures {
    /** In the body, so that the name reaches no proxy's log. */
    public record Erasure(@Schema(examples = "Ona") String name) {}

    private final CollaAccess access;
    private final FileReadings readings;
    private final Outcomes outcomes;
    private final Limits limits;
    private final Caller caller;

    Erasures(CollaAccess access, FileReadings readings, Outcomes outcomes, Limits limits, Caller caller) {
        this.caller = caller;
        this.access = access;
        this.readings = readings;
        this.outcomes = outcomes;
        this.limits = limits;
    }

    @Idempotent
    Change erase(UUID id, Token token, Erasure request) {
        CollaRow unlocked = access.forWriter(id, token);
        String name = Spelling.name(request.name(), limits);
        // The search may have to read files, so it comes before the lock. The roster is asked last, in case one of them
        // has just been applied.
        if (!RosterErasure.hasEverHad(unlocked, name)
                && GatheringErasure.guestsCalled(unlocked, name).isEmpty()
                && !isInAnUpload(id, name)
                && !RosterErasure.hasEverHad(unlocked, name)) {
            throw Refusal.notFound(
                    "person-not-found", "No version, upload or guest has this name. Case and accents count.");
        }
        Panache.flush();
        Panache.getEntityManager().clear();
        CollaRow colla = access.forChanging(id, token);
        for (UUID upload : UploadRow.idsOf(id)) {
            UploadRow row = UploadRow.findById(upload);
            row.forgetWords();
            if (row.isQueued()) {
                outcomes.record(row, UploadRow.Status.SUPERSEDED);
            }
            // A colla can have thousands of uploads, so none is kept in memory.
            Panache.flush();
            Panache.getEntityManager().detach(row);
        }
        RosterErasure.Erased erased = RosterErasure.erase(colla, name);
        Set<UUID> people = new HashSet<>(erased.people());
        people.addAll(GatheringErasure.guestsCalled(colla, name));
        GatheringErasure.erase(colla, people);
        return erased.change();
    }

    private boolean isInAnUpload(UUID colla, String name) {
        return UploadRow.idsOf(colla).stream().anyMatch(upload -> {
            UploadRow row = UploadRow.findById(upload);
            Panache.getEntityManager().detach(row);
            return row.mentions(name) || (row.isQueued() && isQueuedIn(upload, name));
        });
    }

    private boolean isQueuedIn(UUID upload, String name) {
        return readings.awaitTurn(
                caller.client(),
                () -> QueuedFile.load(List.of(upload)).stream()
                        .flatMap(file -> readings.read(file.content(), file.overrides()).roster().people().stream())
                        .anyMatch(person -> person.name().equals(name)));
    }
}
