package cat.placa.castellers.roster.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** A person, with what the next upload needs in order to recognise them and to spare what was typed. */
public record RosterEntry(Person person, Names names, Edits edits) {
    public static RosterEntry of(Person person) {
        return new RosterEntry(person, Names.NONE, Edits.NONE);
    }

    public static Roster rosterOf(List<RosterEntry> entries) {
        return new Roster(entries.stream().map(RosterEntry::person).toList());
    }

    /** Only for someone who is stored. */
    public UUID id() {
        return requireNonNull(person.id());
    }

    public String name() {
        return person.name();
    }

    /** Every way in which they are written, the one that is shown first. */
    public List<String> spellings() {
        return Stream.of(name(), names.fullName(), names.nickname(), edits.filedName())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    public RosterEntry editedTo(Person typed) {
        return new RosterEntry(typed, names, edits.after(person, typed));
    }

    public RosterEntry addedByHand() {
        return new RosterEntry(person, names, edits.added());
    }
}
