package cat.placa.castellers.colla;

import cat.placa.castellers.http.Parameters;
import cat.placa.castellers.http.Problems;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.Spelling;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and changes a colla's roster. Every change is a new version, made under the colla's lock. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class Rosters {
    private final Limits limits;

    Rosters(Limits limits) {
        this.limits = limits;
    }

    /** The roster at the version that a query parameter names, or else the current one. */
    public Roster read(CollaRow colla, @Nullable String version) {
        return at(
                colla,
                Parameters.whole("version", version, 0, Integer.MAX_VALUE).orElse(colla.version));
    }

    /** Version 0 is the empty roster before the first change. */
    Roster at(CollaRow colla, int version) {
        if (version > colla.version) {
            throw Problems.of(
                    404,
                    "version-not-found",
                    "There is no version %d. The latest is %d.".formatted(version, colla.version));
        }
        return VersionRow.of(colla, version).map(PersonTable::roster).orElse(Roster.EMPTY);
    }

    Person person(CollaRow colla, String name) {
        return VersionRow.of(colla, colla.version)
                .flatMap(version -> PersonTable.person(version, Spelling.name(name, limits)))
                .orElseThrow(() -> Problems.of(
                        404, "person-not-found", "Nobody in the roster has this name. Case and accents count."));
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

    /** Replaces all that is known of someone, their name included. */
    Change edit(CollaRow colla, String name, Person edited) {
        String oldName = person(colla, name).name();
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        if (!edited.name().equals(oldName)) {
            if (PersonTable.person(version, edited.name()).isPresent()) {
                throw Problems.of(409, "name-taken", "Someone else in the roster has the new name. Choose another.");
            }
            PersonTable.remove(version, oldName);
        }
        PersonTable.add(version, List.of(edited));
        version.positionsAtMost += edited.positions().size();
        return withinLimits(version).change();
    }

    Change remove(CollaRow colla, String name) {
        String known = person(colla, name).name();
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        PersonTable.remove(version, known);
        version.people--;
        return version.change();
    }

    public boolean hasEverHad(CollaRow colla, String name) {
        return PersonTable.hasEverHad(colla.id, name);
    }

    /** The new version supersedes every upload from before it. */
    public Change erase(CollaRow colla, String name) {
        PersonTable.erase(colla.id, name);
        return VersionRow.follow(colla, VersionRow.Cause.ERASURE).change();
    }

    private VersionRow withinLimits(VersionRow version) {
        if (version.people > limits.people()) {
            throw ProblemCode.TOO_MANY_PEOPLE.raise(limits.people());
        }
        if (version.positionsAtMost > limits.positions()) {
            version.positionsAtMost = PersonTable.roster(version).positions().size();
        }
        if (version.positionsAtMost > limits.positions()) {
            throw ProblemCode.TOO_MANY_POSITIONS.raise(limits.positions());
        }
        return version;
    }
}
