package cat.placa.castellers.ingest;

import cat.placa.castellers.Settings;
import cat.placa.castellers.access.RateLimits;
import cat.placa.castellers.access.Sha256;
import cat.placa.castellers.colla.Colles;
import cat.placa.castellers.colla.Moment;
import cat.placa.castellers.http.Parameters;
import cat.placa.castellers.http.Problems;
import cat.placa.castellers.reading.Overrides;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.http.HttpServerRequest;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}/uploads")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Uploads")
public class UploadResource {
    private static final int PAGE = 100;
    private static final int SHORTEST_PAUSE_MILLIS = 5;
    private static final int LONGEST_PAUSE_MILLIS = 500;

    public record Receipt(UUID id, UploadRow.Status status) {}

    private final Colles colles;
    private final FileIntake intake;
    private final Outbox outbox;
    private final ObjectMapper json;
    private final RateLimits rateLimits;
    private final int uploadsPerMinute;
    private final int maxWaitSeconds;

    UploadResource(
            Colles colles,
            FileIntake intake,
            Outbox outbox,
            ObjectMapper json,
            RateLimits rateLimits,
            Settings settings) {
        this.rateLimits = rateLimits;
        this.uploadsPerMinute = settings.uploadsPerMinute();
        this.colles = colles;
        this.intake = intake;
        this.outbox = outbox;
        this.json = json;
        this.maxWaitSeconds = settings.maxWaitSeconds();
    }

    @POST
    @Operation(summary = "Upload a roster file (lacolla), as the raw body or the form field 'file'")
    @Parameter(name = "filename", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @RequestBody(content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    @APIResponseSchema(value = Receipt.class, responseCode = "202")
    public Response upload(
            @RestPath String id,
            @BeanParam OverrideParameters parameters,
            @Context HttpServerRequest http,
            InputStream body)
            throws IOException {
        UUID colla = colles.requireWriter(id, http);
        Overrides overrides = parameters.overrides();
        rateLimits.count("uploads", colla.toString(), uploadsPerMinute);
        byte[] answer = intake.with(
                http,
                body,
                file -> colles.append(
                        id,
                        http,
                        List.of(Sha256.of(file.content()), overrides),
                        row -> enqueue(colla, file, overrides)));
        outbox.wake();
        Receipt receipt = json.readValue(answer, Receipt.class);
        return Response.accepted(receipt)
                .header(HttpHeaders.LOCATION, "/api/v1/colles/%s/uploads/%s".formatted(colla, receipt.id()))
                .build();
    }

    @GET
    @Transactional
    @Operation(summary = "The uploads, newest first")
    public List<UploadView> list(
            @RestPath String id, @RestQuery @Nullable String offset, @Context HttpServerRequest http) {
        UUID colla = colles.forReading(id, http).id();
        int first =
                Parameters.whole("offset", offset, 0, Integer.MAX_VALUE - PAGE).orElse(0);
        return UploadRow.<UploadRow>find("collaId = ?1 order by uploadedAt desc, id desc", colla)
                .range(first, first + PAGE - 1)
                .list()
                .stream()
                .map(upload -> UploadView.of(upload, http))
                .toList();
    }

    @GET
    @Path("/{upload}")
    @Blocking
    @Operation(summary = "One upload; 'wait' holds the answer up to that many seconds for a final status")
    public Uni<UploadView> read(
            @RestPath String id,
            @RestPath String upload,
            @RestQuery @Nullable String wait,
            @Context HttpServerRequest http) {
        UUID colla = colles.requireReader(id, http);
        Duration patience = Duration.ofSeconds(
                Parameters.whole("wait", wait, 0, maxWaitSeconds).orElse(0));
        UUID uploadId = Parameters.id(upload).orElseThrow(UploadResource::notFound);
        Instant start = Instant.now();
        return Uni.createFrom()
                .deferred(() -> poll(colla, uploadId, start, start.plus(patience)))
                .map(found -> UploadView.of(found.orElseThrow(UploadResource::notFound), http));
    }

    private static Receipt enqueue(UUID colla, SentFile file, Overrides overrides) {
        FileUploaded event = new FileUploaded(UUID.randomUUID(), colla, file.name(), Moment.now());
        UploadRow.enqueue(event, file.content(), overrides, Duration.ZERO);
        return new Receipt(event.id(), UploadRow.Status.QUEUED);
    }

    /** Asks the database, since any replica may finish the upload. A pause holds no thread, and is a tenth of the time waited. */
    private static Uni<Optional<UploadRow>> poll(UUID colla, UUID upload, Instant start, Instant deadline) {
        Optional<UploadRow> found = QuarkusTransaction.requiringNew()
                .call(() -> UploadRow.<UploadRow>findByIdOptional(upload))
                .filter(row -> row.collaId.equals(colla));
        Instant now = Instant.now();
        if (found.filter(row -> row.status != UploadRow.Status.QUEUED).isPresent() || !now.isBefore(deadline)) {
            return Uni.createFrom().item(found);
        }
        long pause = Math.min(
                LONGEST_PAUSE_MILLIS,
                SHORTEST_PAUSE_MILLIS + Duration.between(start, now).toMillis() / 10);
        return Uni.createFrom()
                .voidItem()
                .onItem()
                .delayIt()
                .by(Duration.ofMillis(pause))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .chain(() -> poll(colla, upload, start, deadline));
    }

    private static HttpProblem notFound() {
        return Problems.of(404, "upload-not-found", "This colla has no upload with this id.");
    }
}
