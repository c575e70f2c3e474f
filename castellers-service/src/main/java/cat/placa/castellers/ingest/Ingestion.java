package cat.placa.castellers.ingest;

import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.colla.VersionRow;
import cat.placa.castellers.http.Nameless;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.Overrides;
import cat.placa.castellers.reading.Reading;
import cat.placa.castellers.reading.RosterReader;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** What an event does. Each step can be repeated, so an event may be delivered any number of times. */
@ApplicationScoped
class Ingestion {
    private static final Logger LOG = Logger.getLogger(Ingestion.class);

    private final Rosters rosters;
    private final Limits limits;
    private final Settings settings;

    Ingestion(Rosters rosters, Limits limits, Settings settings) {
        this.rosters = rosters;
        this.limits = limits;
        this.settings = settings;
    }

    /** Makes sure that the event is a stored upload, which from then on cannot be lost. Answers whether it is queued. */
    @Transactional
    boolean admit(ReceivedEvent received) {
        FileUploaded event = received.event();
        if (CollaRow.count("id", event.colla()) == 0) {
            if (CollaRow.wasDeleted(event.colla())) {
                return false;
            }
            throw new UnusableEvent("unknown-colla", "There is no colla " + event.colla() + ".");
        }
        if (UploadRow.count("id", event.id()) == 0) {
            UploadRow.enqueue(
                    event,
                    received.inlineFile(settings.maxInlineSize().asLongValue()),
                    Overrides.NONE,
                    settings.republishAfter());
        }
        UploadRow upload = UploadRow.findById(event.id());
        if (!upload.collaId.equals(event.colla())) {
            throw new UnusableEvent("id-of-another-colla", "The upload " + event.id() + " belongs to another colla.");
        }
        return upload.status == UploadRow.Status.QUEUED;
    }

    /** Reads the file outside any transaction, then commits the new version and the status together. */
    void process(FileUploaded event) {
        Optional<Supplier<Reading>> pending = QuarkusTransaction.requiringNew().call(() -> {
            Optional<Overrides> overrides =
                    UploadRow.<UploadRow>findByIdOptional(event.id()).map(UploadRow::overridesOrNone);
            return overrides.flatMap(given -> QueuedFile.contentOf(event.id()).map(file -> () -> read(file, given)));
        });
        pending.map(Supplier::get)
                .ifPresent(reading -> QuarkusTransaction.requiringNew().run(() -> conclude(event, reading)));
    }

    /** Previews come here too, so that they cannot disagree with the upload. */
    Reading read(byte[] file, Overrides overrides) {
        try {
            return RosterReader.read(file, overrides, limits);
        } catch (RuntimeException e) {
            LOG.error("The reader failed on a file", Nameless.copyOf(e));
            return new Reading(Roster.EMPTY, List.of(ProblemCode.UNREADABLE_FILE.at(null)), Layout.UNKNOWN);
        }
    }

    private void conclude(FileUploaded event, Reading reading) {
        // The upload is read under the lock, since another replica may have had the same event.
        CollaRow.locked(event.colla()).ifPresent(colla -> {
            UploadRow upload = UploadRow.findById(event.id());
            if (upload.status == UploadRow.Status.QUEUED) {
                upload.problems = reading.problems();
                upload.finish(apply(colla, upload, reading));
                if (VersionRow.hasErasureSince(colla, upload.uploadedAt)) {
                    upload.forgetWords();
                }
            }
        });
    }

    private UploadRow.Status apply(CollaRow colla, UploadRow upload, Reading reading) {
        if (reading.isRejected()) {
            return UploadRow.Status.REJECTED;
        }
        if (colla.hasChangedSince(upload.moment())) {
            return UploadRow.Status.SUPERSEDED;
        }
        Change change = rosters.replace(colla, reading.roster(), VersionRow.Cause.UPLOAD, upload.moment());
        upload.version = change.version();
        upload.people = change.people();
        return UploadRow.Status.APPLIED;
    }
}
