package cat.placa.castellers.preview;

import cat.placa.access.Token;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.intake.FileIntake;
import cat.placa.castellers.reading.Explanation;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.Overrides;
import cat.placa.castellers.reading.ReadResult;
import cat.placa.castellers.roster.Difference;
import cat.placa.castellers.upload.Ingestion;
import cat.placa.castellers.upload.ProblemView;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads a file exactly as an upload would, and stores nothing. */
@Singleton
public class Previews {
    private static final int PATIENCE_SECONDS = 10;

    public record Preview(
            @Schema(description = "False where an upload would be rejected")
            boolean valid,

            Layout layout,

            @Schema(description = "How the file was read, in Catalan or English, as Accept-Language prefers")
            String explanation,

            int people,
            Map<String, List<String>> positions,
            List<ProblemView> problems,
            @Nullable Difference changes) {}

    /** Even a small file can unzip to a large roster, so previews take turns. */
    private final Semaphore turn = new Semaphore(1, true);

    private final CollaAccess access;
    private final FileIntake intake;
    private final Ingestion ingestion;
    private final Rosters rosters;

    Previews(CollaAccess access, FileIntake intake, Ingestion ingestion, Rosters rosters) {
        this.access = access;
        this.intake = intake;
        this.ingestion = ingestion;
        this.rosters = rosters;
    }

    Uni<Preview> receive(UUID id, Token token, Overrides overrides, Locale language) {
        // A stranger is refused before their file is taken in.
        access.forReading(id, token);
        return intake.receive(file -> {
            awaitTurn();
            try {
                return describe(id, token, ingestion.read(file.content(), overrides), language);
            } finally {
                turn.release();
            }
        });
    }

    private Preview describe(UUID id, Token token, ReadResult reading, Locale language) {
        return new Preview(
                !reading.isRejected(),
                reading.layout(),
                Explanation.of(reading.layout(), language),
                reading.roster().people().size(),
                reading.dictionary().asMap(),
                ProblemView.allOf(reading.problems(), language),
                reading.isRejected() ? null : Difference.between(rosters.read(id, token, null), reading.roster()));
    }

    private void awaitTurn() {
        try {
            if (turn.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw FileIntake.busy();
    }
}
