package cat.placa.castellers.colla;

import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.Spelling;
import cat.placa.http.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Changes a colla's roster. Every change is a new version, made under the colla's lock. No result holds a name, so an
 * erasure can leave the stored answers alone, and a late repeat of an edit cannot bring the person back.
 */
@ApplicationScoped
@Transactional
public class RosterChanges {
    private final CollaAccess access;
    private final Dictionaries dictionaries;
    private final Limits limits;

    RosterChanges(CollaAccess access, Dictionaries dictionaries, Limits limits) {
        this.access = access;
        this.dictionaries = dictionaries;
        this.limits = limits;
    }

    /** Adds the person, or adds to what they already have. */
    @Idempotent
    Change add(UUID id, Token token, NewPerson request) {
        CollaRow colla = access.forChanging(id, token);
        Person added = request.person(limits);
        Optional<Person> known = find(colla, added.name());
        return change(
                colla,
                known.orElse(null),
                known.map(before -> before.merge(added)).orElse(added));
    }

    /** Replaces all that is known of someone, their name included. */
    @Idempotent
    Change edit(UUID id, Token token, String name, NewPerson request) {
        CollaRow colla = access.forChanging(id, token);
        Person after = request.person(limits);
        Person before = require(colla, name);
        if (!after.name().equals(before.name()) && find(colla, after.name()).isPresent()) {
            throw Refusal.conflict("name-taken", "Someone else in the roster has the new name. Choose another.");
        }
        return change(colla, before, after);
    }

    @Idempotent
    Change remove(UUID id, Token token, String name) {
        CollaRow colla = access.forChanging(id, token);
        return change(colla, require(colla, name), null);
    }

    @Idempotent
    Change restore(UUID id, Token token, int version) {
        CollaRow colla = access.forChanging(id, token);
        return replace(colla, Rosters.at(colla, version), VersionRow.Cause.RESTORE, Moment.next());
    }

    @Transactional(Transactional.TxType.MANDATORY)
    public Change replace(CollaRow locked, Roster roster, VersionRow.Cause cause, Moment moment) {
        VersionRow version = VersionRow.start(locked, cause, moment);
        version.people = roster.people().size();
        version.positionsAtMost = roster.positions().size();
        PersonTable.add(version, roster.people());
        dictionaries.replace(locked, roster);
        return version.change();
    }

    public boolean hasEverHad(CollaRow colla, String name) {
        return PersonTable.hasEverHad(colla.id, name);
    }

    /** The new version supersedes every upload from before it. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Change erase(CollaRow locked, String name) {
        dictionaries.catchUp(locked);
        dictionaries.update(locked, find(locked, name).orElse(null), null);
        VersionRow version = VersionRow.follow(locked, VersionRow.Cause.ERASURE);
        PersonTable.erase(locked.id, name);
        // The erasure has lowered its count of people in the database.
        VersionRow.getEntityManager().refresh(version);
        return version.change();
    }

    /** Makes a version in which one person differs. Null stands for not being in the roster. */
    private Change change(CollaRow colla, @Nullable Person before, @Nullable Person after) {
        dictionaries.catchUp(colla);
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        if (before != null && (after == null || !after.name().equals(before.name()))) {
            PersonTable.remove(version, before.name());
        }
        if (after != null) {
            PersonTable.add(version, List.of(after));
        }
        dictionaries.update(colla, before, after);
        version.people += (after == null ? 0 : 1) - (before == null ? 0 : 1);
        version.positionsAtMost = (int) DictionaryEntry.count("id.collaId", colla.id);
        if (after != null && version.people > limits.people()) {
            throw ProblemCode.TOO_MANY_PEOPLE.raise(limits.people());
        }
        if (after != null && version.positionsAtMost > limits.positions()) {
            throw ProblemCode.TOO_MANY_POSITIONS.raise(limits.positions());
        }
        return version.change();
    }

    private static Optional<Person> find(CollaRow colla, String name) {
        return VersionRow.of(colla, colla.version).flatMap(version -> PersonTable.person(version, name));
    }

    private Person require(CollaRow colla, String writtenName) {
        return find(colla, Spelling.name(writtenName, limits))
                .orElseThrow(() -> Refusal.notFound(
                        "person-not-found", "Nobody in the roster has this name. Case and accents count."));
    }
}
