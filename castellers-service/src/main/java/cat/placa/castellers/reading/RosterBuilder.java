package cat.placa.castellers.reading;

import cat.placa.castellers.roster.KnownPositions;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.RosterException;
import cat.placa.castellers.roster.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the people of a file, whatever its format, within the limits. */
final class RosterBuilder {
    /** Five million is 25 positions for each of 200,000 people. A small spreadsheet can claim far more than fit in memory. */
    private static final int MAX_ASSIGNMENTS = 5_000_000;

    /** The real name behind a nickname or full name, which tells namesakes apart. Either part may be empty. */
    record Identity(String givenName, String surnames) {
        static final Identity UNKNOWN = new Identity("", "");

        boolean contradicts(Identity other) {
            return differ(givenName, other.givenName) || differ(surnames, other.surnames);
        }

        Identity completedBy(Identity other) {
            return new Identity(
                    givenName.isEmpty() ? other.givenName : givenName, surnames.isEmpty() ? other.surnames : surnames);
        }

        private static boolean differ(String one, String other) {
            return !one.isEmpty() && !other.isEmpty() && !Spelling.fold(one).equals(Spelling.fold(other));
        }
    }

    private record Entry(int line, Person person, Identity identity) {}

    private final Limits limits;
    private final ProblemLog problems;
    private final Map<String, Entry> people = new LinkedHashMap<>();
    private final Map<String, String> positionsAsWritten = new HashMap<>();
    private final Set<String> positions = new HashSet<>();
    private int assignments;

    RosterBuilder(Limits limits, ProblemLog problems) {
        this.limits = limits;
        this.problems = problems;
    }

    /** Reads one line. An error in it is logged and reading continues, but exceeding a limit ends the whole file. */
    void onLine(int line, Runnable reading) {
        try {
            reading.run();
        } catch (RosterException e) {
            problems.add(e.problem().onLine(line));
        }
        if (people.size() > limits.people()) {
            throw new RosterException(ProblemCode.TOO_MANY_PEOPLE.at(line, limits.people()));
        }
        if (assignments > MAX_ASSIGNMENTS || positionsAsWritten.size() > 100 * limits.positions()) {
            throw new RosterException(ProblemCode.TOO_MUCH_DATA.at(line));
        }
        if (positions.size() > limits.positions()) {
            throw new RosterException(ProblemCode.TOO_MANY_POSITIONS.at(line, limits.positions()));
        }
    }

    void add(int line, String writtenName, List<String> writtenPositions, @Nullable Double height, Identity identity) {
        assignments += writtenPositions.size();
        List<String> own = new ArrayList<>();
        for (int i = 0; i < writtenPositions.size() && positions.size() <= limits.positions(); i++) {
            own.add(position(line, writtenPositions.get(i)));
        }
        Person person = new Person(Spelling.name(writtenName, limits), own, height);
        if (own.isEmpty()) {
            problems.add(ProblemCode.NO_POSITION, line, person.name());
        }
        people.merge(person.name(), new Entry(line, person, identity), this::merge);
    }

    Roster build() {
        if (positions.isEmpty() && !problems.hasErrors()) {
            problems.add(ProblemCode.NO_POSITIONS, null);
        }
        return new Roster(people.values().stream().map(Entry::person).toList());
    }

    private Entry merge(Entry first, Entry again) {
        Double height = first.person().height();
        Double otherHeight = again.person().height();
        if (first.identity().contradicts(again.identity())
                || (height != null && otherHeight != null && !height.equals(otherHeight))) {
            throw ProblemCode.NAMESAKES.raise(first.person().name(), first.line(), again.line());
        }
        problems.add(ProblemCode.NAME_REPEATED, again.line(), first.person().name(), first.line(), again.line());
        return new Entry(
                first.line(),
                first.person().merge(again.person()),
                first.identity().completedBy(again.identity()));
    }

    private String position(int line, String written) {
        return positionsAsWritten.computeIfAbsent(written, unseen -> {
            String position = Spelling.position(written, limits);
            boolean isFirstUse = positions.add(position);
            if (isFirstUse && !KnownPositions.contains(position)) {
                problems.add(ProblemCode.UNKNOWN_POSITION, line, position);
            } else if (isFirstUse && position.matches("baix(a|es)")) {
                problems.add(ProblemCode.BAIXA, line, position);
            }
            return position;
        });
    }
}
