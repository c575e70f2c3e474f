package cat.placa.castellers.roster.rules.reconciliation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Pairs a file's rows with the people in the roster, wherever the evidence leaves no doubt. */
final class MemberMatching {
    private final List<Evidence> rows;
    private final List<Evidence> members;
    private final Map<String, Evidence> rowsByNumber;
    private final Map<String, Evidence> membersByNumber;
    private final List<Pair> pairs = new ArrayList<>();
    private final BitSet pairedRows = new BitSet();
    private final BitSet pairedMembers = new BitSet();
    private final boolean renumbered;

    MemberMatching(List<Evidence> rows, List<Evidence> members) {
        this.rows = rows;
        this.members = members;
        this.rowsByNumber = EvidenceIndex.byNumber(rows);
        this.membersByNumber = EvidenceIndex.byNumber(members);

        List<Pair> byNames = Pair.byNames(rows, members);
        boolean allNew = haveMostNewNumbers(byNames);
        this.renumbered = allNew || haveOneAnothersNumbers(byNames);
        byNames.stream()
                .filter(pair -> isUndisputed(pair) || ((allNew || hasShifted(pair)) && !hasLookalike(pair)))
                .forEach(this::accept);
        pairByNumbers();
        Pair.byNames(openRows(), openMembers()).stream()
                .filter(this::isUndisputed)
                .forEach(this::accept);
    }

    List<Pair> pairs() {
        return pairs;
    }

    /** Whether the numbers were filled down again, and so say nothing of who is who. */
    boolean isRenumbered() {
        return renumbered;
    }

    private static boolean haveMostNewNumbers(List<Pair> byNames) {
        long changed = byNames.stream().filter(Pair::hasTwoNumbers).count();
        return changed > 1
                && changed > byNames.stream().filter(Pair::hasOneNumber).count();
    }

    private static boolean haveOneAnothersNumbers(List<Pair> byNames) {
        List<Pair> changed = byNames.stream().filter(Pair::hasTwoNumbers).toList();
        Set<String> earlier = changed.stream().map(pair -> pair.known().number).collect(Collectors.toSet());
        return changed.stream().anyMatch(pair -> earlier.contains(pair.row().number));
    }

    /** No number speaks against the names. */
    private boolean isUndisputed(Pair pair) {
        return pair.hasOneNumber()
                || (!pair.hasTwoNumbers()
                        && !rowsByNumber.containsKey(pair.known().number)
                        && !membersByNumber.containsKey(pair.row().number));
    }

    /** One new number beside a given name alone may as well be a namesake who replaces someone. */
    private boolean hasShifted(Pair pair) {
        return crosses(pair) && (renumbered || !pair.isBare());
    }

    /** Whether either one's number belongs, on the other side, to someone of another name. */
    private boolean crosses(Pair pair) {
        Evidence newHolder = rowsByNumber.get(pair.known().number);
        Evidence oldHolder = membersByNumber.get(pair.row().number);
        return (newHolder != null && !newHolder.isNamedLike(pair.known()))
                || (oldHolder != null && !oldHolder.isNamedLike(pair.row()));
    }

    /** As when Marc becomes Marc Puig, and keeps his number, because another Marc joins. */
    private boolean hasLookalike(Pair pair) {
        Evidence newHolder = rowsByNumber.get(pair.known().number);
        return newHolder != null && newHolder.resembles(pair.known());
    }

    /** Numbers tell namesakes apart, unless one of theirs has shifted. They also bear out a new nickname. */
    private void pairByNumbers() {
        List<Evidence> open = openRows();
        EvidenceIndex index = EvidenceIndex.byName(openMembers());
        Set<Evidence> shifted = new HashSet<>();
        for (Evidence row : open) {
            List<Evidence> namesakes = index.agreeingWith(row);
            if (namesakes.stream().anyMatch(member -> crosses(new Pair(row, member)))) {
                shifted.addAll(namesakes);
            }
        }
        for (Evidence row : open) {
            Evidence holder = membersByNumber.get(row.number);
            if (holder != null
                    && !pairedMembers.get(holder.index)
                    && !shifted.contains(holder)
                    && row.isNamedLike(holder)) {
                accept(new Pair(row, holder));
            }
        }
    }

    private void accept(Pair pair) {
        pairs.add(pair);
        pairedRows.set(pair.row().index);
        pairedMembers.set(pair.known().index);
    }

    private List<Evidence> openRows() {
        return rows.stream().filter(row -> !pairedRows.get(row.index)).toList();
    }

    private List<Evidence> openMembers() {
        return members.stream()
                .filter(member -> !pairedMembers.get(member.index))
                .toList();
    }
}
