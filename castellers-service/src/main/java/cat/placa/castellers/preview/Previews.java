package cat.placa.castellers.preview;

import cat.placa.access.Token;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.intake.FileIntake;
import cat.placa.castellers.reading.Explanation;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.ReadResult;
import cat.placa.castellers.reading.shape.Overrides;
import cat.placa.castellers.roster.Difference;
import cat.placa.castellers.roster.PersonMatcher;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.upload.FileReadings;
import cat.placa.castellers.upload.ProblemView;
import cat.placa.http.Client;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads a file exactly as an upload would, and stores nothing. */
@Singleton
public class Previews {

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

    private final CollaAccess access;
    private final FileIntake intake;
    private final FileReadings readings;
    private final Rosters rosters;

    Previews(CollaAccess access, FileIntake intake, FileReadings readings, Rosters rosters) {
        this.access = access;
        this.intake = intake;
        this.readings = readings;
        this.rosters = rosters;
    }

    Uni<Preview> receive(UUID id, Token token, Overrides overrides, Locale language) {
        // A stranger is refused before their file is taken in.
        access.forReading(id, token);
        Client sender = intake.sender(id);
        return intake.receive(
                id,
                file -> readings.inTurn(
                        sender, () -> describe(id, token, readings.read(file.content(), overrides), language)));
    }

    private Preview describe(UUID id, Token token, ReadResult reading, Locale language) {
        return new Preview(
                !reading.isRejected(),
                reading.layout(),
                Explanation.of(reading.layout(), language),
                reading.roster().people().size(),
                reading.dictionary().asMap(),
                ProblemView.allOf(reading.problems(), language),
                reading.isRejected() ? null : changes(rosters.read(id, token, null), reading.roster()));
    }

    /** Someone whom the file renames has the same id on both sides. */
    private static Difference changes(Roster current, Roster file) {
        return Difference.between(
                current, new PersonMatcher(file).match(current.people()).roster());
    }
}
