package cat.placa.castellers.upload;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.RosterReplacements;
import cat.placa.castellers.roster.Stakes;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.castellers.roster.rules.reconciliation.CollaHistory;
import cat.placa.castellers.roster.rules.reconciliation.Reconciliation;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import jakarta.inject.Singleton;

/** Sets a file against its colla, in one way for the preview and the upload. */
@Singleton
class Reconciliations {
    private final Limits limits;
    private final Stakes stakes;

    Reconciliations(Limits limits, Stakes stakes) {
        this.stakes = stakes;
        this.limits = limits;
    }

    CollaHistory historyOf(CollaRow colla, RosterReplacements rosters) {
        return rosters.historyOf(colla, limits, people -> stakes.of(colla, people));
    }

    Reconciliation of(ReadResult file, CollaHistory colla, Choices choices) {
        return Reconciliation.of(file.people(), file.problems(), colla, choices, limits);
    }
}
