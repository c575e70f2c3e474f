package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.AfterCommit;
import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.Change;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.RosterChanges;
import cat.placa.castellers.colla.VersionRow;
import cat.placa.castellers.intake.SentFile;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.Overrides;
import cat.placa.castellers.reading.ReadResult;
import cat.placa.castellers.reading.RosterReader;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.http.RedactedException;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** What an uploaded-file event does. Each step can be repeated, so an event may be delivered any number of times. */
@ApplicationScoped
public class Ingestion {
    private static final Logger LOG = Logger.getLogger(Ingestion.class);

    private final RosterChanges changes;
    private final AfterCommit afterCommit;
    private final MeterRegistry metrics;
    private final Limits limits;
    private final Settings settings;

    Ingestion(RosterChanges changes, AfterCommit afterCommit, MeterRegistry metrics, Limits limits, Settings settings) {
        this.changes = changes;
        this.afterCommit = afterCommit;
        this.metrics = metrics;
        this.limits = limits;
        this.settings = settings;
    }

    /** Makes sure that the event is a stored upload, which from then on cannot be lost. Answers whether it is queued. */
    @Transactional
    public boolean admit(FileUploaded event, Supplier<byte[]> inlineFile) {
        if (CollaRow.count("id", event.colla()) == 0) {
            if (CollaRow.wasDeleted(event.colla())) {
                return false;
            }
            throw new UnusableEvent("unknown-colla", "There is no colla " + event.colla() + ".");
        }
        if (UploadRow.count("id", event.id()) == 0) {
            UploadRow.enqueue(event, inlineFile.get(), Overrides.NONE, settings.republishAfter());
        }
        UploadRow upload = UploadRow.findById(event.id());
        if (!upload.collaId.equals(event.colla())) {
            throw new UnusableEvent("id-of-another-colla", "The upload " + event.id() + " belongs to another colla.");
        }
        return upload.status == UploadRow.Status.QUEUED;
    }

    /** Reads the file outside any transaction, then commits the new version and the status together. */
    public void process(FileUploaded event) {
        readQueued(event.id()).ifPresent(reading -> conclude(event, reading));
    }

    /** Empty once the upload has an outcome. */
    public Optional<ReadResult> readQueued(UUID upload) {
        return queued(upload).map(queued -> read(queued.file().content(), queued.overrides()));
    }

    /** Previews come here too, so that they cannot disagree with the upload. */
    public ReadResult read(byte[] file, Overrides overrides) {
        try {
            return RosterReader.read(file, overrides, limits);
        } catch (RuntimeException e) {
            LOG.error("The reader failed on a file", new RedactedException(e));
            return new ReadResult(Roster.EMPTY, List.of(ProblemCode.UNREADABLE_FILE.at(null)), Layout.UNKNOWN);
        }
    }

    /** The caller holds the colla's lock. */
    public void supersedeIfQueued(UploadRow upload) {
        if (upload.status == UploadRow.Status.QUEUED) {
            finish(upload, UploadRow.Status.SUPERSEDED);
        }
    }

    @Transactional
    Optional<Uploads.Submission> queued(UUID id) {
        return UploadRow.<UploadRow>findByIdOptional(id)
                .flatMap(upload -> QueuedFile.contentOf(id)
                        .map(content -> new Uploads.Submission(
                                new SentFile(upload.filename, content),
                                requireNonNullElse(upload.overrides, Overrides.NONE))));
    }

    @Transactional
    void conclude(FileUploaded event, ReadResult reading) {
        // The upload is read under the lock, since another replica may have had the same event.
        CollaRow.locked(event.colla()).ifPresent(colla -> {
            UploadRow upload = UploadRow.findById(event.id());
            if (upload.status == UploadRow.Status.QUEUED) {
                upload.problems = reading.problems();
                finish(upload, apply(colla, upload, reading));
                if (VersionRow.hasErasureSince(colla, upload.uploadedAt)) {
                    upload.forgetWords();
                }
            }
        });
    }

    private UploadRow.Status apply(CollaRow colla, UploadRow upload, ReadResult reading) {
        if (reading.isRejected()) {
            return UploadRow.Status.REJECTED;
        }
        if (colla.hasChangedSince(upload.moment())) {
            return UploadRow.Status.SUPERSEDED;
        }
        Change change = changes.replace(colla, reading.roster(), VersionRow.Cause.UPLOAD, upload.moment());
        upload.version = change.version();
        upload.people = change.people();
        return UploadRow.Status.APPLIED;
    }

    private void finish(UploadRow upload, UploadRow.Status outcome) {
        upload.finish(outcome);
        afterCommit.run(() -> metrics.counter(
                        "castellers.uploads", "outcome", outcome.name().toLowerCase(Locale.ROOT))
                .increment());
    }
}
