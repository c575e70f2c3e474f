package cat.placa.castellers.colla;

import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Spelling;
import cat.placa.http.IfMatch;
import cat.placa.http.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Changes a colla's roster by hand. Every change is a new version, made under the colla's lock. No result holds a name, so
 * an erasure can leave the stored answers alone, and a late repeat of an edit cannot bring the person back.
 */
@ApplicationScoped
class RosterChanges {
    private final CollaAccess access;
    private final Limits limits;

    RosterChanges(CollaAccess access, Limits limits) {
        this.access = access;
        this.limits = limits;
    }

    /** Adds the person, or adds to what they already have. */
    @Idempotent
    Change add(UUID id, Token token, IfMatch seen, NewPerson request) {
        CollaRow colla = open(id, token, seen);
        Person typed = request.typed(limits);
        Person before = Rosters.named(colla, typed.name()).orElse(null);
        return change(colla, before, request.complete(before == null ? typed : before.merge(typed), before));
    }

    /** Replaces someone's name, positions and height. */
    @Idempotent
    Change edit(UUID id, Token token, IfMatch seen, String name, NewPerson request) {
        CollaRow colla = open(id, token, seen);
        Person typed = request.typed(limits);
        Person before = require(colla, name);
        if (!typed.name().equals(before.name())
                && Rosters.named(colla, typed.name()).isPresent()) {
            throw Refusal.conflict("name-taken", "Someone else in the roster has the new name. Choose another.");
        }
        return change(colla, before, request.complete(typed, before));
    }

    @Idempotent
    Change remove(UUID id, Token token, IfMatch seen, String name) {
        CollaRow colla = open(id, token, seen);
        return change(colla, require(colla, name), null);
    }

    @Idempotent
    Change restore(UUID id, Token token, IfMatch seen, int version) {
        CollaRow colla = open(id, token, seen);
        RosterReplacements replacements = new RosterReplacements();
        Change change = replacements.restore(colla, version);
        replacements.write();
        return change;
    }

    private CollaRow open(UUID id, Token token, IfMatch seen) {
        CollaRow colla = access.forChanging(id, token);
        seen.require(colla.version);
        return colla;
    }

    /** Makes a version in which one person differs. Null stands for not being in the roster. */
    private Change change(CollaRow colla, @Nullable Person before, @Nullable Person after) {
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        PersonWriter rows = new PersonWriter();
        if (before != null && (after == null || !after.name().equals(before.name()))) {
            rows.remove(version, before);
        }
        if (after != null) {
            requireOwnNumber(version, after);
            rows.add(version, List.of(PersonWriter.identified(after)));
        }
        rows.write();
        Dictionaries.update(colla, before, after);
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

    private static void requireOwnNumber(VersionRow version, Person person) {
        if (person.memberNumber() != null
                && PersonTable.numbered(version, person.memberNumber())
                        .filter(holder -> !Objects.equals(holder.id(), person.id()))
                        .isPresent()) {
            throw Refusal.conflict(
                    "member-number-taken", "Someone else in the roster has this 'memberNumber'. Choose another.");
        }
    }

    private Person require(CollaRow colla, String writtenName) {
        return Rosters.require(colla, Spelling.name(writtenName, limits));
    }
}
