package cat.placa.castellers.erasure;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.gathering.GatheringErasure;
import cat.placa.castellers.roster.KnownPerson;
import cat.placa.castellers.roster.rules.CatalanOrder;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.reconciliation.LeaverMatching;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * Someone whom a name could mean, with all that an erasure of them takes.
 *
 * @param rosterIds none for a guest
 * @param guestIds a guest has one for each gathering
 */
record NameBearer(
        RosterEntry latest, Status status, List<RosterEntry> spellings, Set<UUID> rosterIds, Set<UUID> guestIds) {
    @Schema(name = "PersonStatus")
    public enum Status {
        MEMBER,
        FORMER,
        GUEST
    }

    /** The members first. Guests of one name are one person, and a member only by a full name that is theirs alone. */
    static List<NameBearer> allOf(CollaRow colla, String name) {
        List<KnownPerson> people = KnownPerson.allCalled(colla, name);
        List<NameBearer> bearers = new ArrayList<>(people.stream()
                .map(person -> of(colla, person, people.size() == 1))
                .toList());
        List<RosterEntry> guests = GatheringErasure.guestsCalled(colla, List.of(name)).stream()
                .filter(guest -> bearers.stream().noneMatch(bearer -> bearer.guestIds.contains(guest.id())))
                .map(RosterEntry::of)
                .toList();
        if (!guests.isEmpty()) {
            bearers.add(new NameBearer(
                    guests.get(0),
                    Status.GUEST,
                    guests,
                    Set.of(),
                    guests.stream().map(RosterEntry::id).collect(Collectors.toSet())));
        }
        return bearers;
    }

    /** For a name that stands only in uploads. */
    static NameBearer unknown(String name) {
        RosterEntry entry = RosterEntry.of(new Person(name, List.of(), null));
        return new NameBearer(entry, Status.FORMER, List.of(entry), Set.of(), Set.of());
    }

    Set<UUID> ids() {
        return Stream.concat(rosterIds.stream(), guestIds.stream()).collect(Collectors.toSet());
    }

    List<String> otherNames() {
        return CatalanOrder.sorted(
                namesIn(spellings).filter(name -> !name.equals(latest.name())).toList());
    }

    private static NameBearer of(CollaRow colla, KnownPerson person, boolean hasNoNamesake) {
        List<String> fullNames = namesIn(person.spellings())
                .filter(name -> !LeaverMatching.isBare(name))
                .toList();
        Set<UUID> asGuest = hasNoNamesake
                ? GatheringErasure.guestsCalled(colla, fullNames).stream()
                        .map(guest -> requireNonNull(guest.id()))
                        .collect(Collectors.toSet())
                : Set.of();
        return new NameBearer(
                person.latest(),
                person.inRoster() ? Status.MEMBER : Status.FORMER,
                person.spellings(),
                person.ids(),
                asGuest);
    }

    private static Stream<String> namesIn(List<RosterEntry> entries) {
        return entries.stream().flatMap(entry -> entry.spellings().stream()).distinct();
    }
}
