package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.roster.rules.Person;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Someone who may come to a gathering.
 *
 * @param checkedIn null until the team has said either way
 */
public record Attendee(
        Person person,
        Origin origin,
        @Nullable Answer answer,
        @Nullable Boolean checkedIn) {

    public enum Origin {
        ROSTER,
        GUEST,
        /** No longer in the roster, but still in a line-up. */
        FORMER
    }

    public UUID id() {
        return requireNonNull(person.id());
    }

    public String name() {
        return person.name();
    }

    public boolean isPresent() {
        return Boolean.TRUE.equals(checkedIn);
    }

    public boolean hasDroppedOut() {
        return origin == Origin.FORMER || person.injured() || (checkedIn == null ? answer == Answer.NO : !checkedIn);
    }
}
