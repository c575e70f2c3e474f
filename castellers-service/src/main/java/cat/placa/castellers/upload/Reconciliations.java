package cat.placa.castellers.upload;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.RosterReplacements;
import cat.placa.castellers.gathering.Stakes;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.castellers.roster.rules.reconciliation.CollaHistory;
import cat.placa.castellers.roster.rules.reconciliation.Reconciliation;
import cat.placa.castellers.roster.rules.Limits;
import jakarta.inject.Singleton;

/** Sets a file against its colla, in one way for the preview and the upload. */
@Singleton
public class Reconciliations {
    private final Limits limits;

    Reconciliations(Limits limits) {
        this.limits = limits;
    }

    public CollaHistory historyOf(CollaRow colla, RosterReplacements rosters) {
        return rosters.historyOf(colla, limits, people -> Stakes.of(colla, people));
    }

    public Reconciliation of(ReadResult file, CollaHistory colla, Choices choices) {
        return Reconciliation.of(file, colla, choices, limits);
    }
}
