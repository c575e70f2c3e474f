package cat.placa.castellers.roster.rules.reconciliation;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.ListedPerson;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Stake;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * What a file would do to a colla. While a question is open, the rest is as the cautious answer would make it.
 *
 * @param roster whoever is new has no id yet
 * @param leaving the members who are not in it
 * @param returning the leavers who are in it
 * @param keptOut the leavers whom the file lists, and whose removal by hand stands
 * @param problems those of reading the file too
 */
public record Reconciliation(
        List<RosterEntry> roster,
        List<RosterEntry> leaving,
        Set<UUID> returning,
        Set<UUID> keptOut,
        List<Question> questions,
        List<Loss> losses,
        List<FileProblem> problems) {

    /** Someone who leaves, and has something that goes with them. */
    public record Loss(RosterEntry member, Stake stake) {}

    /** For a file that was read without an error. Both the preview and the upload call this. */
    public static Reconciliation of(
            List<ListedPerson> listed, List<FileProblem> warnings, CollaHistory colla, Choices choices, Limits limits) {
        return new Reconciler(listed, warnings, colla, choices, limits).reconcile();
    }

    public boolean isRejected() {
        return problems.stream().anyMatch(FileProblem::isError);
    }
}
