package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Fault;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.RosterException;

/** Reads a roster file. The format is told from the content. */
public final class RosterReader {
    private RosterReader() {}

    public static Reading read(byte[] file, Limits limits) {
        ProblemLog problems = new ProblemLog(limits.problems());
        RosterBuilder people = new RosterBuilder(limits, problems);
        try {
            if (file.length > limits.fileBytes()) {
                throw Fault.FILE_TOO_LARGE.raise(limits.fileBytes());
            }
            ForeignFormats.refuse(file);
            new TextRoster(people, problems).read(Decoding.of(file, problems).text());
        } catch (RosterException e) {
            problems.add(e.problem());
        }
        Roster roster = people.build();
        return new Reading(problems.hasErrors() ? Roster.EMPTY : roster, problems.listed());
    }
}
