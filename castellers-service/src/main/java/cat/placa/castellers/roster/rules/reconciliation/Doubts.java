package cat.placa.castellers.roster.rules.reconciliation;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the people whom a row that nothing has paired could still be. */
final class Doubts {
    private Doubts() {}

    /** They have the row's name or its number, or a name like it. */
    static List<Pair> aboutMembers(List<Evidence> rows, List<Evidence> members) {
        return among(
                rows,
                members,
                pair -> pair.row().isNamedLike(pair.known())
                        || pair.hasOneNumber()
                        || pair.row().resembles(pair.known()));
    }

    /** They had the row's name or its number. */
    static List<Pair> aboutLeavers(List<Evidence> rows, List<Evidence> leavers, boolean renumbered) {
        return among(
                rows, leavers, pair -> pair.row().isNamedLike(pair.known()) || (pair.hasOneNumber() && !renumbered));
    }

    private static List<Pair> among(List<Evidence> rows, List<Evidence> people, Predicate<Pair> isDoubtful) {
        if (people.isEmpty()) {
            return List.of();
        }
        EvidenceIndex byName = EvidenceIndex.byName(people);
        EvidenceIndex byShorterName =
                new EvidenceIndex(people, person -> person.shorterNames().toList());
        EvidenceIndex byNumber = new EvidenceIndex(
                people, person -> Stream.ofNullable(person.number).toList());
        return rows.stream()
                .flatMap(row -> Stream.of(
                                Stream.concat(row.names.stream(), row.shorterNames())
                                        .map(byName::get),
                                Stream.of(byShorterName.get(row.fullName())),
                                Stream.ofNullable(row.number).map(byNumber::get))
                        .flatMap(lists -> lists.flatMap(List::stream))
                        .distinct()
                        .map(person -> new Pair(row, person)))
                .filter(isDoubtful)
                .toList();
    }
}
