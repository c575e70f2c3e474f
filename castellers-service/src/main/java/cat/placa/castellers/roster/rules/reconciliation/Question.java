package cat.placa.castellers.roster.rules.reconciliation;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.ListedPerson;
import cat.placa.castellers.roster.rules.Names;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterEntry;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that the sender of a file has to say before it is applied.
 *
 * @param problem the question in words, with its id and its line
 * @param doubt null for the question whether most of the roster should be removed
 */
public record Question(FileProblem problem, @Nullable Doubt doubt) {
    static final String REMOVAL = "removal";

    /** A row that may be this person. */
    public record Doubt(ListedPerson row, RosterEntry known, boolean inRoster) {
        private static final int ID_LENGTH = 12;

        /** An answer holds for this row and this person only, wherever the row moves. */
        String id() {
            String both = known.id() + row.name();
            return UUID.nameUUIDFromBytes(both.getBytes(StandardCharsets.UTF_8))
                    .toString()
                    .replace("-", "")
                    .substring(0, ID_LENGTH);
        }
    }

    static Question of(Doubt doubt) {
        ListedPerson row = doubt.row();
        ProblemCode code = doubt.inRoster() ? ProblemCode.MAY_BE_MEMBER : ProblemCode.MAY_BE_LEAVER;
        return new Question(
                code.at(
                        row.line(),
                        doubt.id(),
                        inFull(row.person(), row.names()),
                        inFull(doubt.known().person(), doubt.known().names())),
                doubt);
    }

    static Question ofRemoval(int leaving, int members) {
        return new Question(ProblemCode.MOST_WOULD_LEAVE.at(null, REMOVAL, leaving, members), null);
    }

    public String id() {
        return problem.arguments().get(0);
    }

    /** With whatever else is known, since the two may be shown under one name. */
    private static String inFull(Person person, Names names) {
        String details = Stream.of(names.fullName(), person.memberNumber())
                .filter(detail -> detail != null && !person.name().contains(detail))
                .collect(Collectors.joining(", "));
        return details.isEmpty() ? person.name() : person.name() + " (" + details + ")";
    }
}
