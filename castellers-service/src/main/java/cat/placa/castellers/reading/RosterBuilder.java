package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Fault;
import cat.placa.castellers.roster.KnownPositions;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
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

/** Collects the people of a file, whatever its format, within the limits. */
final class RosterBuilder {
    private record Entry(int line, Person person) {}

    private final Limits limits;
    private final ProblemLog problems;
    private final Map<String, Entry> people = new LinkedHashMap<>();
    private final Map<String, String> positionsAsWritten = new HashMap<>();
    private final Set<String> positions = new HashSet<>();

    RosterBuilder(Limits limits, ProblemLog problems) {
        this.limits = limits;
        this.problems = problems;
    }

    /** Runs the reading of one line. An error there is noted, and ends the file only if it is past a limit. */
    void onLine(int line, Runnable reading) {
        try {
            reading.run();
        } catch (RosterException e) {
            problems.add(e.problem().onLine(line));
        }
        if (people.size() > limits.people()) {
            throw new RosterException(Fault.TOO_MANY_PEOPLE.at(line, limits.people()));
        }
        if (positions.size() > limits.positions()) {
            throw new RosterException(Fault.TOO_MANY_POSITIONS.at(line, limits.positions()));
        }
    }

    void add(int line, String writtenName, List<String> writtenPositions) {
        List<String> own = new ArrayList<>();
        for (int i = 0; i < writtenPositions.size() && positions.size() <= limits.positions(); i++) {
            own.add(position(line, writtenPositions.get(i)));
        }
        Person person = new Person(Spelling.name(writtenName, limits), own, null);
        if (own.isEmpty()) {
            problems.add(Fault.NO_POSITION, line, person.name());
        }
        people.merge(person.name(), new Entry(line, person), this::merge);
    }

    Roster build() {
        if (positions.isEmpty() && !problems.hasErrors()) {
            problems.add(Fault.NO_POSITIONS, null);
        }
        return new Roster(people.values().stream().map(Entry::person).toList());
    }

    private Entry merge(Entry first, Entry again) {
        problems.add(Fault.NAME_REPEATED, again.line(), first.person().name(), first.line(), again.line());
        return new Entry(first.line(), first.person().merge(again.person()));
    }

    private String position(int line, String written) {
        return positionsAsWritten.computeIfAbsent(written, unseen -> {
            String position = Spelling.position(written, limits);
            if (positions.add(position) && !KnownPositions.contains(position)) {
                problems.add(Fault.UNKNOWN_POSITION, line, position);
            }
            return position;
        });
    }
}
