package cat.placa.castellers.upload;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.roster.RosterReplacements;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.castellers.roster.rules.reconciliation.CollaHistory;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import cat.placa.http.client.Client;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Locale;
import java.util.UUID;

/** Does with a file exactly what an upload would, and stores nothing. */
@Singleton
class Previews {
    private final FileIntake intake;
    private final FileReadings readings;
    private final Reconciliations reconciliations;

    Previews(FileIntake intake, FileReadings readings, Reconciliations reconciliations) {
        this.intake = intake;
        this.readings = readings;
        this.reconciliations = reconciliations;
    }

    Uni<Preview> receive(UUID id, Overrides overrides, Choices choices, Locale language) {
        Client sender = intake.sender(id);
        return intake.receive(
                id,
                file -> readings.withPermit(
                        sender, () -> describe(id, readings.read(file.content(), overrides), choices, language)));
    }

    @Transactional
    Preview describe(UUID id, ReadResult file, Choices choices, Locale language) {
        CollaRow colla = CollaRows.read(id);
        if (file.isRejected()) {
            return Preview.ofUnreadable(file, colla.version(), language);
        }
        CollaHistory history = reconciliations.historyOf(colla, new RosterReplacements());
        return Preview.of(
                file.layout(),
                colla.version(),
                RosterEntry.rosterOf(history.roster()),
                reconciliations.of(file, history, choices),
                language);
    }
}
