package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Fault;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;

/** Reads and changes a colla's roster. Every change is a new version, made under the colla's lock. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class Rosters {
    private final Limits limits;

    Rosters(Limits limits) {
        this.limits = limits;
    }

    public Roster current(CollaRow colla) {
        return VersionRow.of(colla, colla.version).map(PersonTable::roster).orElse(Roster.EMPTY);
    }

    public Change replace(CollaRow colla, Roster roster, VersionRow.Cause cause, Moment moment) {
        VersionRow version = VersionRow.start(colla, cause, moment);
        version.people = roster.people().size();
        version.positionsAtMost = roster.positions().size();
        PersonTable.add(version, roster.people());
        return version.change();
    }

    /** Adds the person, or adds to what they already have. */
    Change add(CollaRow colla, Person person) {
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        Optional<Person> known = PersonTable.person(version, person.name());
        PersonTable.add(
                version, List.of(known.map(before -> before.merge(person)).orElse(person)));
        version.people += known.isPresent() ? 0 : 1;
        version.positionsAtMost += person.positions().size();
        return withinLimits(version).change();
    }

    private VersionRow withinLimits(VersionRow version) {
        if (version.people > limits.people()) {
            throw Fault.TOO_MANY_PEOPLE.raise(limits.people());
        }
        if (version.positionsAtMost > limits.positions()) {
            version.positionsAtMost = PersonTable.roster(version).positions().size();
        }
        if (version.positionsAtMost > limits.positions()) {
            throw Fault.TOO_MANY_POSITIONS.raise(limits.positions());
        }
        return version;
    }
}
