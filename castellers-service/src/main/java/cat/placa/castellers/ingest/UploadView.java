package cat.placa.castellers.ingest;

import io.vertx.core.http.HttpServerRequest;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Upload")
public record UploadView(
        UUID id,
        UploadRow.Status status,
        @Nullable String filename,
        Instant uploadedAt,

        @Schema(description = "The version that it made, once applied") @Nullable
        Integer version,

        @Schema(description = "How many people that version has") @Nullable
        Integer people,

        List<ProblemView> problems) {

    static UploadView of(UploadRow upload, HttpServerRequest http) {
        return new UploadView(
                upload.id,
                upload.status,
                upload.filename,
                upload.uploadedAt,
                upload.version,
                upload.people,
                ProblemView.allOf(upload.problems, http));
    }
}
