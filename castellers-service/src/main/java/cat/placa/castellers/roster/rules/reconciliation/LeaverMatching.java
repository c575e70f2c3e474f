package cat.placa.castellers.roster.rules.reconciliation;

import cat.placa.castellers.roster.rules.Leaver;
import cat.placa.castellers.roster.rules.ListedPerson;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Recognises those who left. That takes more than for a member: names and numbers are given out again. */
public final class LeaverMatching {
    private LeaverMatching() {}

    /** Whoever this newly typed person is beyond doubt. */
    public static Optional<Leaver> recognise(Person typed, Function<Predicate<Leaver>, List<Leaver>> leavers) {
        List<Evidence> row = Evidence.ofRows(List.of(ListedPerson.of(typed)));
        List<Leaver> alike = leavers.apply(sharesAnythingWith(row));
        return pairs(row, Evidence.ofEntries(alike.stream().map(Leaver::entry).toList()), false).stream()
                .map(pair -> alike.get(pair.known().index))
                .findAny();
    }

    /** Whether a name, in any spelling, is one of this person's. */
    public static Predicate<RosterEntry> isCalled(String name) {
        String key = Spelling.key(name);
        return entry -> Evidence.of(0, entry).names.contains(key);
    }

    /** Whether anyone may have this name, as with a given name alone. */
    public static boolean isBare(String name) {
        return Evidence.of(0, ListedPerson.of(new Person(name, List.of(), null)))
                .isBare();
    }

    /** Picks the few leavers who are worth keeping in memory. */
    static Predicate<Leaver> sharesAnythingWith(List<Evidence> rows) {
        Set<String> names = rows.stream().flatMap(row -> row.names.stream()).collect(Collectors.toSet());
        Map<String, Evidence> numbers = EvidenceIndex.byNumber(rows);
        return leaver -> {
            Evidence known = Evidence.of(0, leaver.entry());
            return numbers.containsKey(known.number) || known.names.stream().anyMatch(names::contains);
        };
    }

    /** A name with its number, or else a name that is more than a given name, and has no other number. */
    static List<Pair> pairs(List<Evidence> rows, List<Evidence> leavers, boolean renumbered) {
        List<Pair> pairs = new ArrayList<>();
        Set<Evidence> paired = new HashSet<>();
        EvidenceIndex index = EvidenceIndex.byName(leavers);
        for (Evidence row : renumbered ? List.<Evidence>of() : rows) {
            List<Evidence> holders =
                    index.agreeingWith(row).stream().filter(row::hasNumberOf).toList();
            if (holders.size() == 1 && paired.add(holders.get(0))) {
                paired.add(row);
                pairs.add(new Pair(row, holders.get(0)));
            }
        }
        Predicate<Evidence> isOpen = person -> !paired.contains(person);
        Pair.byNames(
                        rows.stream().filter(isOpen).toList(),
                        leavers.stream().filter(isOpen).toList())
                .stream()
                .filter(pair -> !pair.isBare() && (renumbered || !pair.hasTwoNumbers()))
                .forEach(pairs::add);
        return pairs;
    }
}
