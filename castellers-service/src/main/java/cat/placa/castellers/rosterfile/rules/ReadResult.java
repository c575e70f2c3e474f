package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.ListedPerson;
import cat.placa.castellers.roster.rules.PositionDictionary;
import cat.placa.castellers.roster.rules.Roster;
import java.util.List;

/** What a file says, and how it was read. With an error among the problems, the roster is empty. */
public record ReadResult(List<ListedPerson> people, List<FileProblem> problems, Layout layout) {
    public Roster roster() {
        return new Roster(people.stream().map(ListedPerson::person).toList());
    }

    public PositionDictionary dictionary() {
        return PositionDictionary.of(roster());
    }

    public boolean isRejected() {
        return problems.stream().anyMatch(FileProblem::isError);
    }
}
