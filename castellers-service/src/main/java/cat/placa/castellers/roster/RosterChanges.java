package cat.placa.castellers.roster;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.castellers.colla.CollaLocks;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.IfMatch;
import cat.placa.castellers.roster.rules.Edits;
import cat.placa.castellers.roster.rules.Leaver;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.roster.rules.reconciliation.LeaverMatching;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Changes a colla's roster by hand. Every change is a new version, made under the colla's lock. No result holds a name, so
 * an erasure can leave the stored answers alone, and a late repeat of an edit cannot bring the person back.
 */
@ApplicationScoped
class RosterChanges {
    private final CollaLocks locks;
    private final Limits limits;

    RosterChanges(CollaLocks locks, Limits limits) {
        this.locks = locks;
        this.limits = limits;
    }

    /** Adds the person, or adds to what they already have. */
    @Idempotent
    Change add(UUID id, IfMatch seen, @Idempotent.Body NewPerson request) {
        CollaRow colla = open(id, seen);
        Person typed = request.typed(limits);
        RosterEntry before = Rosters.named(colla, typed.name()).orElse(null);
        if (before == null) {
            return change(colla, null, newcomer(colla, typed, request));
        }
        if (request.returning() != null || Boolean.TRUE.equals(request.isNew())) {
            throw nameTaken();
        }
        return change(
                colla, before, before.editedTo(request.complete(before.person().merge(typed), before.person())));
    }

    /** Replaces someone's name, positions and height. */
    @Idempotent
    Change edit(UUID id, IfMatch seen, String name, @Idempotent.Body NewPerson request) {
        CollaRow colla = open(id, seen);
        Person typed = request.typed(limits);
        if (request.returning() != null || request.isNew() != null) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_FIELD, "'returning' and 'isNew' are for adding someone, with POST …/people.");
        }
        RosterEntry before = require(colla, name);
        if (!typed.name().equals(before.name())
                && Rosters.named(colla, typed.name()).isPresent()) {
            throw nameTaken();
        }
        return change(colla, before, before.editedTo(request.complete(typed, before.person())));
    }

    @Idempotent
    Change remove(UUID id, IfMatch seen, String name) {
        CollaRow colla = open(id, seen);
        return change(colla, require(colla, name), null);
    }

    @Idempotent
    Change restore(UUID id, IfMatch seen, int version) {
        CollaRow colla = open(id, seen);
        RosterReplacements replacements = new RosterReplacements();
        Change change = replacements.restore(colla, version);
        replacements.write();
        return change;
    }

    private CollaRow open(UUID id, IfMatch seen) {
        CollaRow colla = locks.exclusive(id);
        seen.require(colla.version);
        return colla;
    }

    /** Someone new, or someone who left and comes back with whatever is not typed again. */
    private RosterEntry newcomer(CollaRow colla, Person typed, NewPerson request) {
        Person person = request.complete(typed, null);
        ErasedNameTable.forget(colla, person);
        Leaver leaver = leaverMeant(colla, person, request).orElse(null);
        if (leaver == null) {
            return RosterEntry.of(new Person(person.name(), List.of(), null))
                    .addedByHand()
                    .editedTo(person);
        }
        RosterEntry last = leaver.entry();
        LeaverTable.delete(colla.id, Set.of(last.id()));
        Person known = VersionRow.of(colla, colla.version)
                        .filter(version -> PersonTable.isNumberTaken(version, last.person()))
                        .isPresent()
                ? last.person().withMemberNumber(null)
                : last.person();
        Person measured =
                new Person(typed.name(), typed.positions(), typed.height() == null ? known.height() : typed.height());
        return (leaver.removedByHand() ? last : last.addedByHand()).editedTo(request.complete(measured, known));
    }

    private Optional<Leaver> leaverMeant(CollaRow colla, Person person, NewPerson request) {
        if (request.returning() != null) {
            return Optional.of(LeaverTable.withIds(colla.id, Set.of(request.returning())).stream()
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound(
                            ErrorCode.PERSON_NOT_FOUND, "'returning' is not the id of anyone who has left.")));
        }
        return Boolean.TRUE.equals(request.isNew())
                ? Optional.empty()
                : LeaverMatching.recognise(person, isWanted -> LeaverTable.recent(colla.id, limits.people(), isWanted));
    }

    /** Makes a version in which one person differs. Null stands for not being in the roster. */
    private Change change(CollaRow colla, @Nullable RosterEntry before, @Nullable RosterEntry after) {
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.EDIT);
        PersonWriter rows = new PersonWriter();
        if (before != null && (after == null || !after.name().equals(before.name()))) {
            rows.remove(version, List.of(before));
        }
        if (after != null) {
            requireOwnNumber(version, before, after.person());
            rows.add(version, List.of(PersonWriter.identified(after)));
        } else if (before != null) {
            LeaverTable.add(version, List.of(before), !before.edits().has(Edits.Field.ADDED));
        }
        rows.write();
        Dictionaries.update(colla, before == null ? null : before.person(), after == null ? null : after.person());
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

    private static Refusal nameTaken() {
        return Refusal.conflict(ErrorCode.NAME_TAKEN, "Someone else in the roster has the new name. Choose another.");
    }

    private static void requireOwnNumber(VersionRow version, @Nullable RosterEntry before, Person person) {
        boolean isUnchanged = before != null && Objects.equals(before.person().memberNumber(), person.memberNumber());
        if (!isUnchanged && PersonTable.isNumberTaken(version, person)) {
            throw Refusal.conflict(
                    ErrorCode.MEMBER_NUMBER_TAKEN,
                    "Someone else in the roster has this 'memberNumber'. Choose another.");
        }
    }

    private RosterEntry require(CollaRow colla, String writtenName) {
        return Rosters.require(colla, Spelling.name(writtenName, limits));
    }
}
