package cat.placa.castellers.upload;

import cat.placa.castellers.roster.rules.Spelling;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The event, without the file that other producers put inline. */
public record FileUploaded(UUID id, UUID colla, @Nullable String filename, Instant uploadedAt) {
    public FileUploaded {
        filename = filename == null ? null : Spelling.excerpt(filename);
    }
}
