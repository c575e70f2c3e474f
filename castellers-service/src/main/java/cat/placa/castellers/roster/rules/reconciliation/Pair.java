package cat.placa.castellers.roster.rules.reconciliation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A row of the file, and someone whom the colla knows. */
record Pair(Evidence row, Evidence known) {
    /** The strongest first. The last two come again, for those whom the others' pairs have left with one choice. */
    private static final List<Predicate<Pair>> RULES =
            List.of(Pair::hasOneFullName, Pair::isSpelledAlike, Pair::isSpelledAlike, pair -> true, pair -> true);

    private record Candidates(Evidence row, List<Evidence> known) {}

    /** Pairs by names alone: a row whose names fit one person, who is the only choice of no other row. */
    static List<Pair> byNames(List<Evidence> rows, List<Evidence> known) {
        EvidenceIndex index = EvidenceIndex.byName(known);
        int[] claims = new int
                [known.stream().mapToInt(person -> person.index + 1).max().orElse(0)];
        rows.forEach(row -> index.agreeingWith(row).forEach(person -> claims[person.index]++));

        List<Pair> pairs = new ArrayList<>();
        List<Candidates> namesakes = new ArrayList<>();
        for (Evidence row : rows) {
            List<Evidence> fitting = index.agreeingWith(row);
            if (fitting.size() == 1 && claims[fitting.get(0).index] == 1) {
                pairs.add(new Pair(row, fitting.get(0)));
            } else if (!fitting.isEmpty()) {
                namesakes.add(new Candidates(row, fitting));
            }
        }
        pairs.addAll(amongNamesakes(namesakes));
        return pairs;
    }

    private static List<Pair> amongNamesakes(List<Candidates> namesakes) {
        List<Pair> pairs = new ArrayList<>();
        Set<Evidence> paired = new HashSet<>();
        for (Predicate<Pair> rule : RULES) {
            Map<Evidence, List<Pair>> claims = new LinkedHashMap<>();
            for (Candidates candidates : namesakes) {
                List<Pair> choices = candidates.known().stream()
                        .filter(person -> !paired.contains(person) && !paired.contains(candidates.row()))
                        .map(person -> new Pair(candidates.row(), person))
                        .filter(rule)
                        .toList();
                if (choices.size() == 1) {
                    claims.computeIfAbsent(choices.get(0).known(), first -> new ArrayList<>())
                            .addAll(choices);
                }
            }
            claims.values().stream()
                    .filter(rivals -> rivals.size() == 1)
                    .flatMap(List::stream)
                    .forEach(pair -> {
                        pairs.add(pair);
                        paired.addAll(List.of(pair.row(), pair.known()));
                    });
        }
        return pairs;
    }

    boolean hasOneNumber() {
        return row.hasNumberOf(known);
    }

    boolean hasTwoNumbers() {
        return row.hasOtherNumberThan(known);
    }

    boolean isBare() {
        return row.isBare() || known.isBare();
    }

    /** After a rename by hand, the file may have the old name or the new one. */
    private boolean hasOneFullName() {
        return (row.nickname != null && known.nickname != null)
                || (row.hasFullNameOf(known) && !known.isRenamedByHand());
    }

    private boolean isSpelledAlike() {
        return row.isSpelledLike(known);
    }
}
