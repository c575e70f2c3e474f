package cat.placa.castellers.upload;

import cat.placa.access.database.AfterCommit;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Sha256;
import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.CollaLocks;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.colla.DatabaseClock;
import cat.placa.castellers.colla.IfMatch;
import cat.placa.castellers.roster.Rosters;
import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.castellers.rosterfile.rules.shape.Column;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.castellers.upload.tracing.RequestSpan;
import cat.placa.http.client.SharedPool;
import cat.placa.http.parameter.Parameters;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Takes uploads in through HTTP, and tells what became of them. */
@ApplicationScoped
public class Uploads {
    private static final int SHORTEST_PAUSE_MILLIS = 50;
    private static final int LONGEST_PAUSE_MILLIS = 500;

    public record Receipt(UUID id, UploadRow.Status status) {}

    /** Stored responses hold the hash of this JSON, so it stays as it is. */
    record HashedOverrides(
            @Nullable String encoding,
            @Nullable String delimiter,
            @Nullable String sheet,
            @Nullable Integer header,
            List<Column.Role> columns,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Shape shape) {}

    record Submission(SentFile file, Overrides overrides, Choices choices) {
        /** What a repeat with the same idempotency key must match. */
        @JsonValue
        List<Object> fingerprint() {
            byte[] hash = Sha256.of(file.content());
            var settings = new HashedOverrides(
                    overrides.encoding(),
                    overrides.delimiter(),
                    overrides.sheet(),
                    overrides.header(),
                    overrides.columns(),
                    overrides.shape());
            return choices.equals(Choices.NONE) ? List.of(hash, settings) : List.of(hash, settings, choices);
        }
    }

    private final CollaLocks locks;
    private final FileIntake intake;
    private final RateLimits rateLimits;
    private final UploadOutbox outbox;
    private final AfterCommit afterCommit;
    private final Outcomes outcomes;
    private final RequestSpan span;
    private final Settings settings;
    private final SharedPool longPolls;

    Uploads(
            CollaLocks locks,
            FileIntake intake,
            RateLimits rateLimits,
            UploadOutbox outbox,
            AfterCommit afterCommit,
            Outcomes outcomes,
            RequestSpan span,
            Settings settings) {
        this.locks = locks;
        this.span = span;
        this.outcomes = outcomes;
        this.intake = intake;
        this.rateLimits = rateLimits;
        this.outbox = outbox;
        this.afterCommit = afterCommit;
        this.settings = settings;
        this.longPolls = new SharedPool(
                settings.maxLongPolls(), settings, "Too many requests are waiting for an upload. Try again.");
    }

    Uni<Receipt> receive(UUID id, IfMatch seen, @Nullable String filename, Overrides overrides, Choices choices) {
        span.start();

        return intake.receive(
                id,
                file -> Uni.createFrom()
                        .item(enqueue(
                                id,
                                seen,
                                filename == null ? file.name() : filename,
                                new Submission(file, overrides, choices))));
    }

    @Idempotent
    Receipt enqueue(UUID id, IfMatch seen, @Nullable String filename, @Idempotent.Body Submission submission) {
        int version = CollaRows.lockAgainstDeletion(id).version();
        seen.require(version);
        rateLimits.count("uploads", id.toString(), settings.uploadsPerMinute());
        requireRoomInQueue(id, submission.file());
        FileUploaded event = new FileUploaded(UUID.randomUUID(), id, filename, DatabaseClock.now());
        UploadOptions options =
                new UploadOptions(submission.overrides(), submission.choices(), seen.isAny() ? null : version);
        UploadRow.enqueue(event, submission.file().content(), options, /* published= */ false);
        span.continueWith(event.id());
        afterCommit.run(outbox::wake);
        return new Receipt(event.id(), UploadRow.Status.QUEUED);
    }

    private void requireRoomInQueue(UUID colla, SentFile file) {
        long most = Math.max(
                settings.maxQueuedSize().asLongValue(), settings.maxFileSize().asLongValue());
        if (UploadRow.queuedBytes(colla) + file.content().length > most) {
            throw Refusal.busy(
                    "This colla's queued files would pass %d bytes. Wait for them, or cancel some.".formatted(most));
        }
    }

    /** Each can have a thousand problems, so it is read as the answer is written. */
    @Transactional
    Iterable<UploadView> list(UUID id, int offset, Locale language) {
        List<UUID> page = UploadRow.find(
                        "select id from UploadRow where collaId = ?1 order by uploadedAt desc, arrival desc, id desc",
                        id)
                .project(UUID.class)
                .range(offset, offset + Rosters.PAGE - 1)
                .list();
        return () -> page.stream()
                .flatMap(upload -> find(id, upload).stream())
                .map(upload -> UploadView.of(upload, language))
                .iterator();
    }

    /** Cancelling twice is no error. The result holds the file's name, which an erasure must reach, so it is not stored for a replay. */
    @Transactional
    UploadView cancel(UUID id, UUID upload, Locale language) {
        CollaRow colla = locks.exclusive(id);
        UploadRow row = find(id, upload).orElseThrow(Uploads::notFound);
        List<FileProblem> cancelled = List.of(ProblemCode.CANCELLED.at(null));
        if (row.isQueued()) {
            row.problems = cancelled;
            row.forgetWordsIfBeforeErasure(colla);
            outcomes.record(row, UploadRow.Status.REJECTED);
        } else if (!row.problems.equals(cancelled)) {
            throw Refusal.conflict(
                    ErrorCode.UPLOAD_FINISHED,
                    "This upload already has its outcome. To undo one that was applied, restore the version before it.");
        }
        return UploadView.of(row, language);
    }

    private static Refusal notFound() {
        return Refusal.notFound(ErrorCode.UPLOAD_NOT_FOUND, "This colla has no upload with this id.");
    }

    /** The upload as soon as it has an outcome, or as it is after {@code waitSeconds}. */
    Uni<UploadView> await(UUID id, UUID upload, int waitSeconds, Locale language) {
        Instant start = Instant.now();
        Instant deadline = start.plusSeconds(Parameters.within("wait", waitSeconds, 0, settings.maxWaitSeconds()));
        SharedPool.Permit permit = longPolls.permitFor(intake.sender(id));
        return Uni.createFrom()
                .deferred(() -> {
                    permit.take(waitSeconds > 0 ? 1 : 0);
                    return poll(id, upload, start, deadline);
                })
                .eventually(permit::close)
                .map(found -> UploadView.of(found.orElseThrow(Uploads::notFound), language));
    }

    /**
     * Asks the database, since any replica may finish the upload. A pause holds no thread, grows with the time waited, and
     * ends as soon as this replica finishes the upload.
     */
    private Uni<Optional<UploadRow>> poll(UUID colla, UUID upload, Instant start, Instant deadline) {
        if (!Instant.now().isBefore(deadline)) {
            return Uni.createFrom().item(find(colla, upload));
        }
        long millis = Math.min(
                LONGEST_PAUSE_MILLIS,
                SHORTEST_PAUSE_MILLIS + Duration.between(start, Instant.now()).toMillis() / 25);
        // It starts before the read, so that an outcome just after the read ends it.
        CompletionStage<Void> pause = outcomes.await(upload, Duration.ofMillis(millis));
        Optional<UploadRow> found = find(colla, upload);
        if (found.filter(row -> !row.isQueued()).isPresent()) {
            return Uni.createFrom().item(found);
        }
        return Uni.createFrom()
                .completionStage(pause)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .chain(() -> poll(colla, upload, start, deadline));
    }

    @Transactional
    Optional<UploadRow> find(UUID colla, UUID upload) {
        return UploadRow.<UploadRow>findByIdOptional(upload).filter(row -> row.collaId.equals(colla));
    }
}
